package org.overlook.network.session;

import java.text.Collator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.overlook.network.ledger.Ledger;

/** Everyone who has ever had a seat in this class, by the token that proves who they are. */
final class SeatRegistry {
  private static final String PREFIX = "roll/";
  private static final int MOST = 10_000;
  private static final int TOKEN_BYTES = 16;

  /** The state of a student's seat. The names are stored. */
  enum State {
    SEATED,
    /** Out of reach for too long to keep a seat. Their token alone gets them another. */
    LAPSED,
    /** Gave up their seat, and must pass the {@link AdmissionGate} again. */
    LEFT,
    REMOVED
  }

  record Entry(int id, String name, String token, State standing) {}

  private final Ledger ledger;

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private int lastId;

  SeatRegistry(Ledger ledger) {
    this.ledger = ledger;

    ledger.all(PREFIX, Entry.class).forEach(entry -> entries.put(entry.token(), entry));
    entries.values().forEach(entry -> skipIdsTo(entry.id()));
  }

  void skipIdsTo(int taken) {
    lastId = Math.max(lastId, taken);
  }

  List<Entry> seated() {
    return entries.values().stream().filter(it -> it.standing() == State.SEATED).toList();
  }

  Optional<Entry> find(String token) {
    return Optional.ofNullable(entries.get(token));
  }

  Optional<Entry> find(int id) {
    return entries.values().stream().filter(it -> it.id() == id).findAny();
  }

  boolean has(String token, State state) {
    return find(token).filter(it -> it.standing() == state).isPresent();
  }

  /** Adds a member with the next id; empty if the registry is full. */
  Optional<Entry> enrol(String name, RandomGenerator tokens) {
    return lastId >= MOST ? Optional.empty() : Optional.of(issue(++lastId, name, tokens));
  }

  /** The member who has a name, in any letter case and with or without accents, if only one has. */
  OptionalInt onlyOneNamed(String name) {
    Collator letters = Collator.getInstance(Locale.ROOT);
    letters.setStrength(Collator.PRIMARY);
    List<Entry> named =
        entries.values().stream()
            .filter(it -> it.standing() != State.REMOVED && letters.equals(it.name(), name))
            .toList();
    return named.size() == 1 ? OptionalInt.of(named.get(0).id()) : OptionalInt.empty();
  }

  /** Gives a member a new token. The old one is then nobody's. */
  Entry reissue(Entry member, RandomGenerator tokens) {
    entries.remove(member.token());
    return issue(member.id(), member.name(), tokens);
  }

  void setState(String token, State state) {
    find(token).ifPresent(it -> put(new Entry(it.id(), it.name(), token, state)));
  }

  private Entry issue(int id, String name, RandomGenerator tokens) {
    byte[] token = new byte[TOKEN_BYTES];
    tokens.nextBytes(token);
    Entry entry = new Entry(id, name, HexFormat.of().formatHex(token), State.SEATED);
    put(entry);
    return entry;
  }

  private void put(Entry entry) {
    entries.put(entry.token(), entry);
    ledger.put(PREFIX + entry.id(), entry);
  }
}
