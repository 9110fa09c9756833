package org.overlook.network.session;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Counter;
import org.overlook.network.messaging.Mailbox;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.tree.Standing;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Fault;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Pong;
import org.overlook.network.wire.Message.Welcome;
import org.overlook.network.wire.Neighbourhood;
import org.overlook.network.wire.Receiver;

/**
 * The student's side of the protocol: joins, fetches the terrain, keeps replicas up to date, and
 * comes back alone after a break. One thread drives it, and tells it the time.
 */
public final class Attendance implements Receiver {
  private static final long FIRST_RETRY_NANOS = 50_000_000;
  private static final long LONGEST_RETRY_NANOS = 1_000_000_000;
  private static final long PATIENCE_NANOS = 600_000_000_000L;
  private static final long CROWDED_NANOS = 15_000_000_000L;
  private static final long OWN_STALL_NANOS = 1_000_000_000;

  private final Dialer dialer;
  private final JoinLink link;
  private final String name;
  private final Catalogue own;
  private final Replicas replicas;
  private final Counter counter;
  private final Satchel satchel;
  private final Standing standing = new Standing();

  private @Nullable Neighbourhood neighbourhood;
  private @Nullable Call call;
  private @Nullable Download download;
  private @Nullable Status outcome;
  private Stash stash = Stash.NONE;
  private String purpose = Hello.ATTEND;
  private String token = "";
  private String formerToken = "";
  private long lastTickNanos;
  private long redialNanos;
  private long retryNanos = FIRST_RETRY_NANOS;
  private long cutOffNanos;
  private long statesOfEarlierCalls;
  private int reconnects;
  private boolean discharged;

  /** A student who only follows. */
  public Attendance(
      Dialer dialer, JoinLink link, String name, List<Replica<?>> replicas, long nowNanos) {
    this(dialer, link, name, new Catalogue(0), Replicas.of(replicas), nowNanos);
  }

  /** Joining starts at the first {@link #tick}. */
  public Attendance(
      Dialer dialer, JoinLink link, String name, Catalogue own, Replicas replicas, long nowNanos) {
    this.dialer = dialer;
    this.link = link;
    this.name = checkName(name);
    this.own = own;
    this.replicas = replicas;
    this.counter = new Counter(new Mailbox(nowNanos));
    this.satchel = new Satchel(dialer);
    this.lastTickNanos = nowNanos;
    this.redialNanos = nowNanos;
  }

  /**
   * The name as the roster will show it, or an {@link IllegalArgumentException} that says why not.
   */
  public static String checkName(String typed) {
    return Names.check(typed);
  }

  /** Lets the student take part in a tree, if the class has one. Call it before joining. */
  public void relayIn(Neighbourhood classmates) {
    neighbourhood = classmates;
  }

  /** Looks there for the terrain, and keeps it there. Call it before joining. */
  public void keepIn(Stash terrains) {
    stash = terrains;
  }

  /** Takes a seat to chat or talk from, and fetches and follows nothing. Call it before joining. */
  public void onlyListen() {
    purpose = Hello.LISTEN;
  }

  /** Comes back as the member who had this {@link #token}. Call it before joining. */
  public void returnWith(String earlier) {
    formerToken = earlier;
  }

  /** What proves to the host who this student is. It is empty until they are admitted. */
  public String token() {
    return token;
  }

  /** Whether the token is of no more use: the class is over, or has sent this student away. */
  public boolean isDischarged() {
    return discharged;
  }

  /** Where the student's clients are attached. */
  public Counter counter() {
    return counter;
  }

  public Satchel satchel() {
    return satchel;
  }

  /** Does what depends on time alone. Call it about 20 times a second. */
  public void tick(long nowNanos) {
    long sinceLast = nowNanos - lastTickNanos;
    lastTickNanos = nowNanos;
    if (outcome != null) {
      return;
    }
    counter.tick(nowNanos);
    if (call == null) {
      cutOffNanos += Math.min(sinceLast, OWN_STALL_NANOS);
      redial(nowNanos);
    } else if (sinceLast > OWN_STALL_NANOS) {
      // It was this station that stopped. What the host sent meanwhile is about to be read.
      call.heard(nowNanos);
    } else if (call.isSilent(nowNanos)) {
      boolean noServer = link.via().isPresent() && !call.connection().hasReached();
      failed(noServer ? Fault.NATS_UNREACHABLE : Fault.SILENCE, nowNanos);
    } else {
      cutOffNanos = call.isWelcomed() ? 0 : cutOffNanos + sinceLast;
      call.beat(nowNanos);
      proceed(call, nowNanos);
      publish(nowNanos);
    }
  }

  /** Sends what is due. Call it after changing the catalogue or setting a master. */
  public void publish(long nowNanos) {
    if (own.release(nowNanos) && call != null) {
      call.exchange().publish(nowNanos);
    }
  }

  @Override
  public void received(Message message, long nowNanos) {
    Call current = call;
    if (current == null) {
      return;
    }
    current.heard(nowNanos);
    if (message instanceof Goodbye goodbye) {
      dismissed(goodbye, nowNanos);
    } else if (message instanceof Welcome welcome && !current.isWelcomed()) {
      welcomed(current, welcome, nowNanos);
    } else if (message instanceof Invite invite && neighbourhood != null) {
      current.accept(invite, neighbourhood, standing);
    } else {
      current.receive(message, nowNanos);
      counter.receive(message, nowNanos);
      if (message instanceof Pong || message instanceof Listing) {
        proceed(current, nowNanos);
      }
    }
  }

  /** The first try fails aloud, since the link may be wrong. Later ones are simply made again. */
  @Override
  public void failed(Fault fault, long nowNanos) {
    // A host that hangs up after so long was too busy to greet, as when a whole class joins at
    // once.
    boolean crowded = fault == Fault.LOST && nowNanos - redialNanos > CROWDED_NANOS;
    if (token.isEmpty() && !crowded) {
      fail(Troubles.reaching(link, fault));
    } else if (fault == Fault.WRONG_KEY) {
      fail(Troubles.OTHER_CLASS);
    } else {
      hangUp();
      redialNanos = nowNanos + retryNanos;
      retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
    }
  }

  /** Gives up the seat. */
  public void leave() {
    if (call != null) {
      call.connection().send(new Goodbye("left", ""));
    }
    finish(new Status.Ended());
  }

  public Status status() {
    if (outcome != null) {
      return outcome;
    } else if (token.isEmpty()) {
      return call != null && call.isWaiting() ? new Status.Waiting() : new Status.Connecting();
    } else if (call == null || !call.isWelcomed()) {
      return new Status.Reconnecting();
    } else if (download != null
        && (download.verified().isEmpty() || (statesReceived() == 0 && !call.isInStep()))) {
      return new Status.Loading(download.fraction());
    }
    return new Status.Following(call.roundTripMillis());
  }

  /** The terrain's bytes, once they are here and checked. */
  public Optional<byte[]> terrain() {
    return download == null ? Optional.empty() : download.verified();
  }

  public long statesReceived() {
    return statesOfEarlierCalls + (call == null ? 0 : call.statesTaken());
  }

  public Standing standing() {
    return standing;
  }

  public int reconnects() {
    return reconnects;
  }

  private void redial(long nowNanos) {
    if (cutOffNanos > PATIENCE_NANOS) {
      fail(Troubles.GAVE_UP);
    } else if (nowNanos - redialNanos >= 0) {
      call = new Call(dialer.dial(this), own, replicas, nowNanos);
      // The secret goes along with the token, for a host that has forgotten this student.
      call.connection()
          .send(
              new Hello(
                  Message.PROTOCOL,
                  purpose,
                  name,
                  link.code().secret(),
                  token.isEmpty() ? formerToken : token));
    }
  }

  private void welcomed(Call current, Welcome welcome, long nowNanos) {
    Optional<String> trouble = Troubles.with(welcome, purpose.equals(Hello.ATTEND), download);
    if (trouble.isPresent()) {
      fail(trouble.get());
      return;
    }
    if (!token.isEmpty()) {
      reconnects++;
    } else if (purpose.equals(Hello.ATTEND)) {
      download =
          new Download(
              dialer, stash, welcome.terrainSha256(), (int) welcome.terrainBytes(), nowNanos);
    }
    counter.mailbox().connect(current.connection());
    if (!welcome.token().equals(token)) {
      counter.seat(welcome.member(), nowNanos);
    }
    token = welcome.token();
    retryNanos = FIRST_RETRY_NANOS;
    current.welcome(nowNanos);
  }

  /** Fetches the terrain, and subscribes once there is ground to put objects on. */
  private void proceed(Call current, long nowNanos) {
    if (download == null || !current.isWelcomed()) {
      return;
    }
    if (download.verified().isPresent()) {
      current.follow(nowNanos);
      satchel.keepGoing(stash, token, nowNanos);
    } else if (download.isComplete()) {
      fail(Troubles.TERRAIN_DAMAGED);
    } else if (current.isInStep()) {
      // Not sooner: pings that queued behind the terrain would set the clock wrong.
      download.keepGoing(token, nowNanos);
    }
  }

  private void dismissed(Goodbye goodbye, long nowNanos) {
    discharged =
        goodbye.reason().equals(Goodbye.ENDED)
            || goodbye.reason().equals(Dismissal.REMOVED.goodbye().reason());
    if (goodbye.reason().equals(Goodbye.ENDED)) {
      finish(new Status.Ended());
    } else if (goodbye.reason().equals(Goodbye.BUSY) && !token.isEmpty()) {
      failed(Fault.LOST, nowNanos);
    } else {
      fail(Troubles.of(goodbye));
    }
  }

  private void fail(String message) {
    finish(new Status.Failed(message));
  }

  private void finish(Status last) {
    if (outcome == null) {
      outcome = last;
    }
    hangUp();
    replicas.clear();
    satchel.stop();
    if (download != null) {
      download.stop();
    }
  }

  private void hangUp() {
    if (call != null) {
      statesOfEarlierCalls += call.statesTaken();
      counter.mailbox().disconnect();
      call.close();
      call = null;
    }
  }
}
