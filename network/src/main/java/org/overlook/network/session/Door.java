package org.overlook.network.session;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.session.Entrance.Newcomer;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.trust.Throttle;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;

/** Decides which newcomers get a seat: by their secret, the lock and the instructor's word. */
public final class Door {
  private static final long LONGEST_WAIT_NANOS = 3_000_000_000L;

  /** So many guesses find one secret in ten thousand, and a class's typing slips are far fewer. */
  private static final int MOST_WRONG_TRIES = 100;

  private static final int MOST_WAITING = 200;
  private static final String KEY = "door";

  /** Seats those who are let in. */
  interface Usher {
    void seat(Visitor visitor, String name, long nowNanos);

    /** The member whom a visitor with no token of theirs may be. */
    OptionalInt namesake(Visitor visitor, String name);

    void seatAs(Visitor visitor, int memberId, long nowNanos);
  }

  private record Applicant(Visitor visitor, Hello hello, long sinceNanos) {}

  private record Waiter(Visitor visitor, Newcomer newcomer) {}

  record Latch(String secret, boolean locked, boolean wary) {}

  private final Usher usher;
  private final Ledger ledger;
  private final RandomGenerator random;
  private final Throttle throttle;
  private final List<Applicant> unjudged = new ArrayList<>();
  private final Map<Integer, Waiter> waiting = new LinkedHashMap<>();
  private String secret;
  private boolean locked;
  private int wrongTries;
  private int tickets;
  private boolean asksAboutNamesakes;

  Door(String secret, Usher usher, RandomGenerator random, Ledger ledger) {
    Latch latch = ledger.get(KEY, Latch.class).orElse(new Latch(secret, false, false));
    this.secret = latch.secret();
    this.locked = latch.locked();
    this.wrongTries = latch.wary() ? MOST_WRONG_TRIES : 0;
    this.ledger = ledger;
    this.usher = usher;
    this.random = random;
    this.throttle = new Throttle();
    ledger.put(KEY, latch);
  }

  public Entrance entrance() {
    return new Entrance(
        secret, locked, isWary(), waiting.values().stream().map(Waiter::newcomer).toList());
  }

  /** Those who hold a seat can still come back to it after a break. */
  public void setLocked(boolean shut) {
    locked = shut;
    save();
  }

  /**
   * From now on a newcomer with a member's name waits for the instructor. A host that nobody
   * watches does not ask.
   */
  public void askAboutNamesakes() {
    asksAboutNamesakes = true;
  }

  /** Lets someone who waits in as the member whose name they have. */
  public void admitAsNamesake(int ticket, long nowNanos) {
    Waiter waiter = waiting.remove(ticket);
    if (waiter != null && waiter.visitor().isOpen()) {
      waiter.newcomer().namesake().ifPresent(id -> usher.seatAs(waiter.visitor(), id, nowNanos));
    }
  }

  /** Makes every guess so far worthless, and so ends the need for approval. */
  public void changeSecret() {
    String old = secret;
    while (secret.equals(old)) {
      secret = JoinCode.newSecret(random);
    }
    wrongTries = 0;
    save();
  }

  /** Gives the instructor's answer to someone who waits, unless they have gone. */
  public void answer(int ticket, boolean letIn, long nowNanos) {
    Waiter waiter = waiting.remove(ticket);
    if (waiter == null || !waiter.visitor().isOpen()) {
      return;
    }
    if (letIn) {
      usher.seat(waiter.visitor(), waiter.newcomer().name(), nowNanos);
    } else {
      waiter.visitor().sayGoodbye(Dismissal.REFUSED.goodbye());
    }
  }

  void knock(Visitor visitor, Hello hello, long nowNanos) {
    unjudged.add(new Applicant(visitor, hello, nowNanos));
    tick(nowNanos);
  }

  void tick(long nowNanos) {
    unjudged.removeIf(applicant -> !applicant.visitor().isOpen() || judge(applicant, nowNanos));
    waiting.values().removeIf(waiter -> !waiter.visitor().isOpen());
  }

  private void save() {
    ledger.put(KEY, new Latch(secret, locked, isWary()));
  }

  private boolean isWary() {
    return wrongTries >= MOST_WRONG_TRIES;
  }

  /** Says whether the applicant's turn has come. */
  private boolean judge(Applicant applicant, long nowNanos) {
    Visitor visitor = applicant.visitor();
    if (locked) {
      visitor.dismiss(Dismissal.LOCKED);
    } else if (!throttle.allows(visitor.address(), nowNanos)) {
      if (nowNanos - applicant.sinceNanos() <= LONGEST_WAIT_NANOS) {
        return false;
      }
      visitor.dismiss(Dismissal.THROTTLED);
    } else if (!MessageDigest.isEqual(bytes(secret), bytes(applicant.hello().secret()))) {
      throttle.wrongTry(visitor.address(), nowNanos);
      wrongTries++;
      save();
      visitor.dismiss(Dismissal.CODE);
    } else if (applicant.hello().purpose().equals(Hello.CHECK)) {
      visitor.sayGoodbye(new Goodbye(Goodbye.CHECKED, "The join code is right."));
    } else {
      receive(visitor, applicant.hello().name(), nowNanos);
    }
    return true;
  }

  private void receive(Visitor visitor, String typedName, long nowNanos) {
    String name;
    try {
      name = Names.check(typedName);
    } catch (IllegalArgumentException e) {
      visitor.dismiss(Dismissal.NAME);
      return;
    }
    OptionalInt namesake = asksAboutNamesakes ? usher.namesake(visitor, name) : OptionalInt.empty();
    if (!isWary() && namesake.isEmpty()) {
      usher.seat(visitor, name, nowNanos);
    } else if (waiting.size() >= MOST_WAITING) {
      visitor.dismiss(Dismissal.THROTTLED);
    } else {
      Newcomer newcomer = new Newcomer(++tickets, name, visitor.address(), namesake);
      waiting.put(newcomer.ticket(), new Waiter(visitor, newcomer));
      visitor.keepWaiting();
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
