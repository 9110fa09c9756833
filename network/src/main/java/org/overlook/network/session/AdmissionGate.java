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
import org.overlook.network.session.AdmissionState.Newcomer;
import org.overlook.network.trust.GuessThrottle;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;

/**
 * Decides which newcomers get a seat: by the join code's secret, the lock and the instructor's
 * approval.
 */
public final class AdmissionGate {
  private static final long LONGEST_WAIT_NANOS = 3_000_000_000L;

  /**
   * After this many wrong secrets, newcomers need approval. That many guesses have one chance in
   * ten thousand, and a class makes far fewer typing errors.
   */
  private static final int MOST_WRONG_TRIES = 100;

  private static final int MOST_WAITING = 200;
  private static final String KEY = "door";

  /** Seats those who are let in. */
  interface Listener {
    void seat(HostConnection hostConnection, String name, long nowNanos);

    /**
     * The id of the member with this name, if the newcomer may be that member on another computer.
     */
    OptionalInt namesake(HostConnection hostConnection, String name);

    void seatAs(HostConnection hostConnection, int memberId, long nowNanos);
  }

  private record Applicant(HostConnection connection, Hello hello, long sinceNanos) {}

  private record Waiter(HostConnection connection, Newcomer newcomer) {}

  record Settings(String secret, boolean locked, boolean wary) {}

  private final Listener listener;
  private final Ledger ledger;
  private final RandomGenerator random;
  private final GuessThrottle throttle;
  private final List<Applicant> undecided = new ArrayList<>();
  private final Map<Integer, Waiter> waiting = new LinkedHashMap<>();
  private String secret;
  private boolean locked;
  private int wrongTries;
  private int tickets;
  private boolean asksAboutNamesakes;

  AdmissionGate(String secret, Listener listener, RandomGenerator random, Ledger ledger) {
    Settings settings = ledger.get(KEY, Settings.class).orElse(new Settings(secret, false, false));
    this.secret = settings.secret();
    this.locked = settings.locked();
    this.wrongTries = settings.wary() ? MOST_WRONG_TRIES : 0;
    this.ledger = ledger;
    this.listener = listener;
    this.random = random;
    this.throttle = new GuessThrottle();
    ledger.put(KEY, settings);
  }

  public AdmissionState admissionState() {
    return new AdmissionState(
        secret, locked, isWary(), waiting.values().stream().map(Waiter::newcomer).toList());
  }

  /** Locks or unlocks the class to newcomers. Students who have a seat can still reconnect. */
  public void setLocked(boolean shut) {
    locked = shut;
    save();
  }

  /**
   * Makes a newcomer with a member's name wait for the instructor's approval. A host that runs
   * unattended does not call this.
   */
  public void askAboutNamesakes() {
    asksAboutNamesakes = true;
  }

  /** Gives a waiting newcomer the seat of the member who has the same name. */
  public void admitAsNamesake(int ticket, long nowNanos) {
    Waiter waiter = waiting.remove(ticket);
    if (waiter != null && waiter.connection().isOpen()) {
      waiter
          .newcomer()
          .namesake()
          .ifPresent(id -> listener.seatAs(waiter.connection(), id, nowNanos));
    }
  }

  /** Picks a new secret. Earlier guesses are then useless, so newcomers no longer need approval. */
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
    if (waiter == null || !waiter.connection().isOpen()) {
      return;
    }
    if (letIn) {
      listener.seat(waiter.connection(), waiter.newcomer().name(), nowNanos);
    } else {
      waiter.connection().sayGoodbye(DisconnectReason.REFUSED.goodbye());
    }
  }

  void requestAdmission(HostConnection hostConnection, Hello hello, long nowNanos) {
    undecided.add(new Applicant(hostConnection, hello, nowNanos));
    tick(nowNanos);
  }

  void tick(long nowNanos) {
    undecided.removeIf(
        applicant -> !applicant.connection().isOpen() || tryDecide(applicant, nowNanos));
    waiting.values().removeIf(waiter -> !waiter.connection().isOpen());
  }

  private void save() {
    ledger.put(KEY, new Settings(secret, locked, isWary()));
  }

  private boolean isWary() {
    return wrongTries >= MOST_WRONG_TRIES;
  }

  /**
   * Admits, queues or refuses an applicant. Returns false if the throttle makes them wait longer.
   */
  private boolean tryDecide(Applicant applicant, long nowNanos) {
    HostConnection hostConnection = applicant.connection();
    if (locked) {
      hostConnection.dismiss(DisconnectReason.LOCKED);
    } else if (!throttle.allows(hostConnection.address(), nowNanos)) {
      if (nowNanos - applicant.sinceNanos() <= LONGEST_WAIT_NANOS) {
        return false;
      }
      hostConnection.dismiss(DisconnectReason.THROTTLED);
    } else if (!MessageDigest.isEqual(bytes(secret), bytes(applicant.hello().secret()))) {
      throttle.wrongTry(hostConnection.address(), nowNanos);
      wrongTries++;
      save();
      hostConnection.dismiss(DisconnectReason.CODE);
    } else if (applicant.hello().purpose().equals(Hello.CHECK)) {
      hostConnection.sayGoodbye(new Goodbye(Goodbye.CHECKED, "The join code is right."));
    } else {
      seatOrQueue(hostConnection, applicant.hello().name(), nowNanos);
    }
    return true;
  }

  private void seatOrQueue(HostConnection hostConnection, String typedName, long nowNanos) {
    String name;
    try {
      name = NameSanitiser.check(typedName);
    } catch (IllegalArgumentException e) {
      hostConnection.dismiss(DisconnectReason.NAME);
      return;
    }
    OptionalInt namesake =
        asksAboutNamesakes ? listener.namesake(hostConnection, name) : OptionalInt.empty();
    if (!isWary() && namesake.isEmpty()) {
      listener.seat(hostConnection, name, nowNanos);
    } else if (waiting.size() >= MOST_WAITING) {
      hostConnection.dismiss(DisconnectReason.THROTTLED);
    } else {
      Newcomer newcomer = new Newcomer(++tickets, name, hostConnection.address(), namesake);
      waiting.put(newcomer.ticket(), new Waiter(hostConnection, newcomer));
      hostConnection.keepWaiting();
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
