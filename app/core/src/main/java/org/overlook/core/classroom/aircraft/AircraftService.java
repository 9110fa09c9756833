package org.overlook.core.classroom.aircraft;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.overlook.core.classroom.aircraft.AircraftTopics.Flier;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.members.MembersService;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.wire.Message.Letter;

/**
 * The host's record of who flies what. It fetches and checks each custom model, and gives it only
 * to the instructor until they allow it. A ruling applies to a model's bytes, whoever flies it.
 */
public final class AircraftService implements Service {
  /** Limits models to about 2.6 Mbit/s for the whole class. */
  private static final int PIECES_A_TICK = 4;

  private static final int FLIERS_A_LETTER = 50;
  private static final String RULINGS = "aircraft/ruling/";
  private static final Pattern SHIPPED = Pattern.compile("[a-z0-9-]{1,32}");
  private static final Pattern CUSTOM = Pattern.compile("[0-9a-f]{64}");

  private static final class Entry {
    final Member member;
    final ModelTransfer modelTransfer;
    final Map<Integer, Flier> told = new HashMap<>();
    long toldRevision = -1;
    String shipped = AircraftModel.DEFAULT.id();
    String custom = "";
    Optional<AircraftModel> model = Optional.empty();
    boolean invalid;

    Entry(Member member) {
      this.member = member;
      this.modelTransfer = new ModelTransfer(member.line());
    }
  }

  private final MembersService membersService;
  private final Map<Integer, Entry> entries = new HashMap<>();
  private final Deque<Entry> turns = new ArrayDeque<>();
  private final Map<String, Boolean> rulings = new HashMap<>();
  private long revision;
  private Ledger ledger = new Ledger();

  public AircraftService(MembersService membersService) {
    this.membersService = membersService;
  }

  @Override
  public void recall(Ledger kept) {
    ledger = kept;
    kept.all(RULINGS, AircraftTopics.Ruling.class).forEach(this::rule);
  }

  @Override
  public void left(Member member, long nowNanos) {
    turns.remove(entries.remove(member.id()));
    revision++;
  }

  @Override
  public void told(Member sender, Letter letter, long nowNanos) {
    AircraftTopics.CHOICE.read(letter).ifPresent(choice -> choose(sender, choice));
    AircraftTopics.RULING
        .read(letter)
        .filter(ruling -> sender.isInstructor())
        .ifPresent(this::rule);
    Entry entry = entries.get(sender.id());
    if (entry != null) {
      entry.modelTransfer.told(letter).ifPresent(delivery -> receive(entry, delivery));
    }
  }

  @Override
  public void tick(long nowNanos) {
    int pieces = 0;
    for (int left = turns.size(); left > 0 && pieces < PIECES_A_TICK; left--) {
      Entry entry = turns.remove();
      turns.add(entry);
      if (entry.toldRevision != revision && entry.modelTransfer.isIdle()) {
        catchUp(entry);
      }
      pieces += entry.modelTransfer.tick(id -> modelFor(entry, id)) ? 1 : 0;
    }
  }

  private void choose(Member sender, AircraftTopics.Choice choice) {
    Entry entry = entries.get(sender.id());
    if (entry == null) {
      entry = new Entry(sender);
      entries.put(sender.id(), entry);
      turns.add(entry);
    }
    entry.shipped =
        SHIPPED.matcher(choice.shipped()).matches() ? choice.shipped() : AircraftModel.DEFAULT.id();
    String custom = CUSTOM.matcher(choice.custom()).matches() ? choice.custom() : "";
    if (!custom.equals(entry.custom)) {
      entry.custom = custom;
      entry.model = Optional.empty();
      entry.invalid = false;
      entry.modelTransfer.fetch(custom);
    }
    if (sender.isInstructor() && !custom.isEmpty()) {
      rulings.put(custom, true);
    }
    revision++;
  }

  private void rule(AircraftTopics.Ruling ruling) {
    rulings.put(ruling.model(), ruling.allowed());
    ledger.put(RULINGS + ruling.model(), ruling);
    revision++;
  }

  private void receive(Entry entry, ModelTransfer.Delivery delivery) {
    entry.model = delivery.model();
    entry.invalid = delivery.model().isEmpty();
    revision++;
  }

  /**
   * Sends a member what has changed since they were last told. Choices that were replaced meanwhile
   * are never sent.
   */
  private void catchUp(Entry reader) {
    List<Flier> news =
        membersService.members().stream()
            .flatMap(member -> Stream.ofNullable(entries.get(member.id())))
            .map(entry -> seenBy(reader, entry))
            .filter(flier -> !flier.equals(reader.told.get(flier.member())))
            .limit(FLIERS_A_LETTER)
            .toList();
    List<Integer> gone =
        reader.told.keySet().stream().filter(id -> !entries.containsKey(id)).toList();
    news.forEach(flier -> reader.told.put(flier.member(), flier));
    gone.forEach(reader.told::remove);
    if (!news.isEmpty() || !gone.isEmpty()) {
      reader.member.line().post(AircraftTopics.CHANGES, new AircraftTopics.Changes(news, gone));
    }
    if (news.size() < FLIERS_A_LETTER) {
      reader.toldRevision = revision;
    }
  }

  private Flier seenBy(Entry reader, Entry entry) {
    boolean named = reader.equals(entry) || mayHave(reader, entry);
    boolean declined = entry.invalid || !rulings.getOrDefault(entry.custom, true);
    return new Flier(
        entry.member.id(),
        entry.shipped,
        named ? entry.custom : "",
        named && entry.model.isPresent() && isAllowed(entry),
        named && declined);
  }

  private Optional<AircraftModel> modelFor(Entry reader, String id) {
    return entries.values().stream()
        .filter(entry -> entry.custom.equals(id) && mayHave(reader, entry))
        .findAny()
        .flatMap(entry -> entry.model);
  }

  private boolean mayHave(Entry reader, Entry owner) {
    return owner.model.isPresent() && (reader.member.isInstructor() || isAllowed(owner));
  }

  private boolean isAllowed(Entry entry) {
    return rulings.getOrDefault(entry.custom, false);
  }
}
