package org.overlook.web.gateway;

import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.InProcessAccess;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import org.overlook.web.transport.PageSocket;

/**
 * One browser's place at the gateway, from its request to join: a student's station, and whichever
 * socket the page has now. The gateway's thread uses it.
 */
final class GatewaySeat {
  private static final Logger LOG = Logger.getLogger(GatewaySeat.class.getName());

  /** An answer can wait a second in the station, so the route outlasts the socket by more. */
  private static final long FLUSH_NANOS = 1_500_000_000;

  /** A page that has said nothing for this long is cut off, as the roster then shows. */
  private static final long SILENCE_NANOS = 5_000_000_000L;

  private static final long OWN_STALL_NANOS = 1_000_000_000;
  private static final long DEAD_SOCKET_NANOS = 30_000_000_000L;

  /** How long a session waits for its page. A later one is the same member, in a new session. */
  private static final long KEPT_NANOS = 120_000_000_000L;

  /** What a seat needs of its table. */
  interface Table {
    InProcessAccess host();

    Executor thread();

    SeatedStudent.Shared shared();

    JoinPace pace();

    /** Asks for room for a session, and lets the permission fetch the class's files. */
    boolean admit(String permission);

    void closed(GatewaySeat seat);
  }

  private final Table table;
  private final String permission = UUID.randomUUID().toString();
  private final PageHeartbeat heartbeat = new PageHeartbeat();
  private final BufferedLink link = new BufferedLink();
  private final SeatRoute route;
  private final SeatLoop loop;
  private final StudentStation station;
  private final String claimedToken;
  private final long askedNanos;
  private @Nullable SeatedStudent student;
  private @Nullable PageSocket socket;
  private boolean started;
  private boolean toldWaiting;
  private boolean leaving;
  private long heardNanos;
  private long tickNanos;

  /** Starts to join. It throws {@link IllegalArgumentException} if the name will not do. */
  GatewaySeat(Table table, JoinLink joinLink, String name, String token) {
    this.table = table;
    claimedToken = token;
    route =
        new SeatRoute((address, receiver) -> table.host().dial(address, receiver, this::execute));
    loop = new SeatLoop(table.thread(), route, this::fail);
    askedNanos = loop.nowNanos();
    tickNanos = askedNanos;
    station = StudentStation.joinInHost(table.host(), joinLink, name, token, loop);
  }

  /** Whether a page with this token belongs here. */
  boolean isFor(String token) {
    String own = station.token().isEmpty() ? claimedToken : station.token();
    return !leaving && !token.isEmpty() && own.equals(token);
  }

  String permission() {
    return permission;
  }

  /** Whether it holds a session for a page that has gone. */
  boolean isWaitingForPage() {
    return student != null && socket == null;
  }

  /** Runs a task now. If it throws, this seat alone is closed. */
  void run(LongConsumer task) {
    loop.run(task);
  }

  /** Gives the seat to a page's socket. Any other tab that had it is told so. */
  void attach(PageSocket fresh, long nowNanos) {
    if (socket != null) {
      SeatNews.MOVED.dismiss(socket);
    }
    link.disconnect();
    socket = fresh;
    toldWaiting = false;
    heardNanos = nowNanos;
    route.open(fresh.address());
  }

  /** Notes that a socket has closed. */
  void detach(PageSocket closed, long nowNanos) {
    if (closed.equals(socket)) {
      socket = null;
      link.disconnect();
      heardNanos = nowNanos;
      if (station.token().isEmpty()) {
        close();
      }
    }
  }

  void receive(PageSocket from, PageMessages.Inbound message, long nowNanos) {
    if (!from.equals(socket)) {
      return;
    }
    heardNanos = nowNanos;
    route.open(from.address());
    String type = message instanceof PageMessages.Json json ? json.type() : "";
    if (type.equals("leave")) {
      leaving = true;
      from.close();
      detach(from, nowNanos);
    } else if (student != null && link.isConnected() && !type.equals("ping")) {
      student.receive(message, nowNanos);
    }
  }

  /** Call it 20 times a second. */
  void tick(long nowNanos) {
    if (nowNanos - tickNanos > OWN_STALL_NANOS) {
      // The gateway was the one that stalled. What the page sent meanwhile is about to be read.
      heardNanos = Math.min(nowNanos, heardNanos + (nowNanos - tickNanos));
    }
    tickNanos = nowNanos;
    if (!started && socket != null) {
      started = table.pace().tryStart(socket.address(), nowNanos - askedNanos);
    }
    if (started) {
      loop.tick(nowNanos);
    }
    JoinStatus status = station.status();
    if (status instanceof JoinStatus.Failed failed) {
      String why = failed.message();
      dismiss(station.isTokenSpent() ? SeatNews.removed(why) : SeatNews.refused(why));
    } else if (status instanceof JoinStatus.Ended) {
      dismiss(SeatNews.ENDED);
    } else if (socket == null) {
      waitForPage(nowNanos - heardNanos, nowNanos);
    } else {
      attend(socket, status, nowNanos);
    }
  }

  /** The session stands still while nobody is there to see it. */
  void frame(long nowNanos) {
    if (student != null
        && (link.isConnected() || nowNanos - heardNanos < FLUSH_NANOS)
        && station.status() instanceof JoinStatus.Following) {
      student.frame(nowNanos);
      link.flush();
    }
  }

  /** Hangs up on the page and the host, without giving up the student's place in the class. */
  void close() {
    loop.close();
    route.cut(loop.nowNanos());
    link.disconnect();
    if (socket != null) {
      socket.close();
      socket = null;
    }
    if (student != null) {
      student.close();
      student = null;
    }
    table.closed(this);
  }

  private void waitForPage(long goneNanos, long nowNanos) {
    if (goneNanos > KEPT_NANOS) {
      close();
    } else if (goneNanos > FLUSH_NANOS && leaving) {
      station.leave();
    } else if (goneNanos > FLUSH_NANOS) {
      route.cut(nowNanos);
    }
  }

  private void attend(PageSocket page, JoinStatus status, long nowNanos) {
    if (status instanceof JoinStatus.Following && !link.isConnected()) {
      seat(page, nowNanos);
    } else if (status instanceof JoinStatus.Waiting && !toldWaiting) {
      toldWaiting = true;
      SeatNews.WAITING.sendTo(page);
    }
    heartbeat.beatIfDue(page, nowNanos);
    if (nowNanos - heardNanos > DEAD_SOCKET_NANOS) {
      page.close();
      detach(page, nowNanos);
    } else if (nowNanos - heardNanos > SILENCE_NANOS && student != null) {
      route.cut(nowNanos);
    }
  }

  private void seat(PageSocket page, long nowNanos) {
    if (student == null) {
      if (!table.admit(permission)) {
        SeatNews.refused("This class has no room for another browser. Ask your instructor.")
            .dismiss(page);
        socket = null;
        leaving = true;
        return;
      }
      student = new SeatedStudent(table.shared(), station, link, nowNanos);
    }
    SeatNews.seated(station.token(), permission).sendTo(page);
    link.connect(page);
  }

  private void dismiss(SeatNews news) {
    if (socket != null) {
      news.sendTo(socket);
    }
    close();
  }

  private void execute(LongConsumer task) {
    loop.execute(task);
  }

  private void fail(RuntimeException failure) {
    // A page must not be able to fill the log by sending bad messages.
    Level level = failure instanceof IllegalArgumentException ? Level.FINE : Level.WARNING;
    LOG.log(level, "A browser's seat failed, and its connection was closed", failure);
    close();
  }
}
