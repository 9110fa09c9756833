package org.overlook.network.session;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.ClientRouter;
import org.overlook.network.messaging.Mailbox;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.tree.TreeStatus;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Pong;
import org.overlook.network.wire.Message.Welcome;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/**
 * The student's side of the protocol: joins, fetches the terrain, keeps replicas up to date, and
 * comes back alone after a break. One thread drives it, and tells it the time.
 */
public final class ClassClient implements Receiver {
  private static final long FIRST_RETRY_NANOS = 50_000_000;
  private static final long LONGEST_RETRY_NANOS = 1_000_000_000;
  private static final long GIVE_UP_NANOS = 600_000_000_000L;
  private static final long BUSY_HOST_NANOS = 15_000_000_000L;
  private static final long OWN_STALL_NANOS = 1_000_000_000;

  private final Dialer dialer;
  private final JoinLink link;
  private final String name;
  private final MasterCatalogue own;
  private final Replicas replicas;
  private final ClientRouter clientRouter;
  private final HandoutDownloads handoutDownloads;
  private final TreeStatus treeStatus = new TreeStatus();

  private @Nullable PeerRoutes peerRoutes;
  private @Nullable ClientConnection clientConnection;
  private @Nullable BlobDownload download;
  private @Nullable JoinStatus outcome;
  private BlobCache blobCache = BlobCache.NONE;
  private String purpose = Hello.ATTEND;
  private String token = "";
  private String formerToken = "";
  private long lastTickNanos;
  private long redialNanos;
  private long retryNanos = FIRST_RETRY_NANOS;
  private long cutOffNanos;
  private long statesOfEarlierConnections;
  private int reconnects;
  private boolean discharged;

  /** A student who only follows. */
  public ClassClient(
      Dialer dialer, JoinLink link, String name, List<Replica<?>> replicas, long nowNanos) {
    this(dialer, link, name, new MasterCatalogue(0), Replicas.of(replicas), nowNanos);
  }

  /** Joining starts at the first {@link #tick}. */
  public ClassClient(
      Dialer dialer,
      JoinLink link,
      String name,
      MasterCatalogue own,
      Replicas replicas,
      long nowNanos) {
    this.dialer = dialer;
    this.link = link;
    this.name = checkName(name);
    this.own = own;
    this.replicas = replicas;
    this.clientRouter = new ClientRouter(new Mailbox(nowNanos));
    this.handoutDownloads = new HandoutDownloads(dialer);
    this.lastTickNanos = nowNanos;
    this.redialNanos = nowNanos;
  }

  /**
   * The name as the roster will show it, or an {@link IllegalArgumentException} that says why not.
   */
  public static String checkName(String typed) {
    return NameSanitiser.check(typed);
  }

  /** Lets the student take part in a tree, if the class has one. Call it before joining. */
  public void relayIn(PeerRoutes classmates) {
    peerRoutes = classmates;
  }

  /** Sets the cache in which the terrain is looked for and kept. Call it before joining. */
  public void keepIn(BlobCache terrains) {
    blobCache = terrains;
  }

  /** Takes a seat to chat or talk from, and fetches and follows nothing. Call it before joining. */
  public void onlyListen() {
    purpose = Hello.LISTEN;
  }

  /** Rejoins as the member who had this {@link #token}. Call it before joining. */
  public void returnWith(String earlier) {
    formerToken = earlier;
  }

  /** What proves to the host who this student is. It is empty until they are admitted. */
  public String token() {
    return token;
  }

  /** Whether the token is of no more use: the class is over, or has sent this student away. */
  public boolean isTokenSpent() {
    return discharged;
  }

  /** Where the student's clients are attached. */
  public ClientRouter clientRouter() {
    return clientRouter;
  }

  public HandoutDownloads handoutDownloads() {
    return handoutDownloads;
  }

  /** Does what depends on time alone. Call it about 20 times a second. */
  public void tick(long nowNanos) {
    long sinceLast = nowNanos - lastTickNanos;
    lastTickNanos = nowNanos;
    if (outcome != null) {
      return;
    }
    clientRouter.tick(nowNanos);
    if (clientConnection == null) {
      cutOffNanos += Math.min(sinceLast, OWN_STALL_NANOS);
      redial(nowNanos);
    } else if (sinceLast > OWN_STALL_NANOS) {
      // This station was the one that stalled. What the host sent meanwhile is about to be read.
      clientConnection.heard(nowNanos);
    } else if (clientConnection.isSilent(nowNanos)) {
      boolean noServer = link.via().isPresent() && !clientConnection.connection().hasReached();
      failed(noServer ? ConnectionError.NATS_UNREACHABLE : ConnectionError.SILENCE, nowNanos);
    } else {
      cutOffNanos = clientConnection.isWelcomed() ? 0 : cutOffNanos + sinceLast;
      clientConnection.pingIfDue(nowNanos);
      proceed(clientConnection, nowNanos);
      publish(nowNanos);
    }
  }

  /** Sends what is due. Call it after changing the catalogue or setting a master. */
  public void publish(long nowNanos) {
    if (own.release(nowNanos) && clientConnection != null) {
      clientConnection.exchange().publish(nowNanos);
    }
  }

  @Override
  public void received(Message message, long nowNanos) {
    ClientConnection current = clientConnection;
    if (current == null) {
      return;
    }
    current.heard(nowNanos);
    if (message instanceof Goodbye goodbye) {
      dismissed(goodbye, nowNanos);
    } else if (message instanceof Welcome welcome && !current.isWelcomed()) {
      welcomed(current, welcome, nowNanos);
    } else if (message instanceof Invite invite && peerRoutes != null) {
      current.accept(invite, peerRoutes, treeStatus);
    } else {
      current.receive(message, nowNanos);
      clientRouter.receive(message, nowNanos);
      if (message instanceof Pong || message instanceof Listing) {
        proceed(current, nowNanos);
      }
    }
  }

  /**
   * Reports a failure to join, since the link may be wrong. Once admitted, it reconnects instead.
   */
  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    // A host that hangs up this late was too busy to answer, as when a whole class joins at once.
    boolean crowded =
        connectionError == ConnectionError.LOST && nowNanos - redialNanos > BUSY_HOST_NANOS;
    if (token.isEmpty() && !crowded) {
      fail(JoinErrors.ofConnection(link, connectionError));
    } else if (connectionError == ConnectionError.WRONG_KEY) {
      fail(JoinErrors.OTHER_CLASS);
    } else {
      hangUp();
      redialNanos = nowNanos + retryNanos;
      retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
    }
  }

  /** Gives up the seat. */
  public void leave() {
    if (clientConnection != null) {
      clientConnection.connection().send(new Goodbye("left", ""));
    }
    finish(new JoinStatus.Ended());
  }

  public JoinStatus status() {
    if (outcome != null) {
      return outcome;
    } else if (token.isEmpty()) {
      return clientConnection != null && clientConnection.isWaiting()
          ? new JoinStatus.Waiting()
          : new JoinStatus.Connecting();
    } else if (clientConnection == null || !clientConnection.isWelcomed()) {
      return new JoinStatus.Reconnecting();
    } else if (download != null
        && (download.verified().isEmpty()
            || (statesReceived() == 0 && !clientConnection.isClockSettled()))) {
      return new JoinStatus.Loading(download.fraction());
    }
    return new JoinStatus.Following(clientConnection.roundTripMillis());
  }

  /** The terrain's bytes, once they are here and checked. */
  public Optional<byte[]> terrain() {
    return download == null ? Optional.empty() : download.verified();
  }

  public long statesReceived() {
    return statesOfEarlierConnections
        + (clientConnection == null ? 0 : clientConnection.statesTaken());
  }

  public TreeStatus treeStatus() {
    return treeStatus;
  }

  public int reconnects() {
    return reconnects;
  }

  private void redial(long nowNanos) {
    if (cutOffNanos > GIVE_UP_NANOS) {
      fail(JoinErrors.GAVE_UP);
    } else if (nowNanos - redialNanos >= 0) {
      clientConnection = new ClientConnection(dialer.dial(this), own, replicas, nowNanos);
      // The secret goes along with the token, for a host that has forgotten this student.
      clientConnection
          .connection()
          .send(
              new Hello(
                  Message.PROTOCOL,
                  purpose,
                  name,
                  link.code().secret(),
                  token.isEmpty() ? formerToken : token));
    }
  }

  private void welcomed(ClientConnection current, Welcome welcome, long nowNanos) {
    Optional<String> error = JoinErrors.ofWelcome(welcome, purpose.equals(Hello.ATTEND), download);
    if (error.isPresent()) {
      fail(error.get());
      return;
    }
    if (!token.isEmpty()) {
      reconnects++;
    } else if (purpose.equals(Hello.ATTEND)) {
      download =
          new BlobDownload(
              dialer, blobCache, welcome.terrainSha256(), (int) welcome.terrainBytes(), nowNanos);
    }
    clientRouter.mailbox().connect(current.connection());
    if (!welcome.token().equals(token)) {
      clientRouter.seat(welcome.member(), nowNanos);
    }
    token = welcome.token();
    retryNanos = FIRST_RETRY_NANOS;
    current.welcome(nowNanos);
  }

  /** Fetches the terrain, and subscribes to objects only once it has arrived. */
  private void proceed(ClientConnection current, long nowNanos) {
    if (download == null || !current.isWelcomed()) {
      return;
    }
    if (download.verified().isPresent()) {
      current.follow(nowNanos);
      handoutDownloads.tick(blobCache, token, nowNanos);
    } else if (download.isComplete()) {
      fail(JoinErrors.TERRAIN_DAMAGED);
    } else if (current.isClockSettled()) {
      // Wait for the clock to settle: pings queued behind the terrain would set it wrong.
      download.tick(token, nowNanos);
    }
  }

  private void dismissed(Goodbye goodbye, long nowNanos) {
    discharged =
        goodbye.reason().equals(Goodbye.ENDED)
            || goodbye.reason().equals(DisconnectReason.REMOVED.goodbye().reason());
    if (goodbye.reason().equals(Goodbye.ENDED)) {
      finish(new JoinStatus.Ended());
    } else if (goodbye.reason().equals(Goodbye.BUSY) && !token.isEmpty()) {
      failed(ConnectionError.LOST, nowNanos);
    } else {
      fail(JoinErrors.of(goodbye));
    }
  }

  private void fail(String message) {
    finish(new JoinStatus.Failed(message));
  }

  private void finish(JoinStatus last) {
    if (outcome == null) {
      outcome = last;
    }
    hangUp();
    replicas.clear();
    handoutDownloads.stop();
    if (download != null) {
      download.stop();
    }
  }

  private void hangUp() {
    if (clientConnection != null) {
      statesOfEarlierConnections += clientConnection.statesTaken();
      clientRouter.mailbox().disconnect();
      clientConnection.close();
      clientConnection = null;
    }
  }
}
