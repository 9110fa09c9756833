package org.overlook.web.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.classroom.InProcessAccess;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.session.HandoutMemo;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.network.session.JoinLink;
import org.overlook.network.trust.JoinCode;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.PageFeatureFactory;
import org.overlook.web.transport.PageSocket;

/**
 * All of a class's browser seats, and the one thread that runs them. It decides nothing about who
 * may join: each seat's station asks the class's own door, from the browser's address.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Every task logs its own failure.
public final class SeatTable implements PageSocket.Listener {
  private static final Logger LOG = Logger.getLogger(SeatTable.class.getName());

  /** Each browser costs the host a session, so there can be fewer than of desktop students. */
  private static final int MOST_SESSIONS = 500;

  private static final int LONGEST_FIELD = 400;
  private static final long TICK_MICROS = 50_000;
  private static final long FRAME_MICROS = 66_667;

  private final InstructorStation instructor;
  private final SeatedStudent.Shared shared;
  private final GatewaySeat.Table forSeats = new ForSeats();
  private final JoinPace pace = new JoinPace();
  private final Set<GatewaySeat> seats = new LinkedHashSet<>();

  /** Each socket that has asked to join. One that was refused has no seat. */
  private final Map<PageSocket, Optional<GatewaySeat>> sockets = new HashMap<>();

  private final Set<String> permissions = ConcurrentHashMap.newKeySet();
  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(
          1,
          work -> {
            Thread made = new Thread(work, "gateway");
            made.setDaemon(true);
            return made;
          },
          new ThreadPoolExecutor.DiscardPolicy());

  /** Starts the thread. All the seats share the landscape, which is of the class's terrain. */
  public SeatTable(
      InstructorStation instructor,
      Landscape landscape,
      ClassFiles files,
      Executor worker,
      List<PageFeatureFactory> factories) {
    this.instructor = instructor;
    this.shared = new SeatedStudent.Shared(landscape, new HandoutMemo(), files, worker, factories);
    repeat(TICK_MICROS, this::tick);
    repeat(FRAME_MICROS, () -> forEachSeat(GatewaySeat::frame));
  }

  @Override
  public void received(PageSocket socket, byte[] bytes) {
    Optional<PageMessages.Inbound> read = PageMessages.read(bytes);
    if (read.isEmpty()) {
      socket.close();
      return;
    }
    if (read.get() instanceof PageMessages.Json json && json.type().equals("ping")) {
      PageHeartbeat.pong(socket, json.value());
    }
    execute(() -> deliver(socket, read.get()));
  }

  @Override
  public void closed(PageSocket socket) {
    execute(
        () -> {
          sockets
              .getOrDefault(socket, Optional.empty())
              .ifPresent(seat -> seat.run(nowNanos -> seat.detach(socket, nowNanos)));
          sockets.remove(socket);
        });
  }

  @Override
  public boolean permits(String permission) {
    return permissions.contains(permission);
  }

  /** Passes on the class's last word, if it had one, and hangs up. It waits up to two seconds. */
  public void close() {
    CompletableFuture.runAsync(
            () -> {
              forEachSeat(GatewaySeat::tick);
              List.copyOf(seats).forEach(GatewaySeat::close);
            },
            thread)
        .completeOnTimeout(null, 2, TimeUnit.SECONDS)
        .join();
    thread.shutdownNow();
  }

  private void deliver(PageSocket socket, PageMessages.Inbound message) {
    Optional<GatewaySeat> known = sockets.get(socket);
    if (known != null) {
      known.ifPresent(seat -> seat.run(nowNanos -> seat.receive(socket, message, nowNanos)));
    } else if (message instanceof PageMessages.Json json && json.type().equals("join")) {
      Optional<GatewaySeat> seat = seatFor(socket, json.value());
      sockets.put(socket, seat);
      seat.ifPresent(it -> it.run(nowNanos -> it.attach(socket, nowNanos)));
    } else {
      sockets.put(socket, Optional.empty());
      socket.close();
    }
  }

  /** The seat that has the page's token, or else a new one; empty if the page was sent away. */
  private Optional<GatewaySeat> seatFor(PageSocket socket, JsonNode join) {
    try {
      JoinCode code = JoinCode.parse(field(join, "code"));
      JoinLink own = instructor.link();
      // A desktop student checks this half of the code against the class's key, and a page cannot.
      if (!code.pin().equals(own.code().pin())) {
        SeatNews.OTHER_CLASS.dismiss(socket);
        return Optional.empty();
      }
      String token = field(join, "token");
      JoinLink link = new JoinLink(own.host(), own.port(), code);
      GatewaySeat seat =
          seats.stream()
              .filter(each -> each.isFor(token))
              .findAny()
              .orElseGet(() -> new GatewaySeat(forSeats, link, field(join, "name"), token));
      seats.add(seat);
      return Optional.of(seat);
    } catch (IllegalArgumentException mistyped) {
      SeatNews.refused(String.valueOf(mistyped.getMessage())).dismiss(socket);
      return Optional.empty();
    }
  }

  /** Text that is cut here is still too long to be right, and is refused for that. */
  private static String field(JsonNode join, String name) {
    String text = join.path(name).asText("");
    return text.substring(0, Math.min(text.length(), LONGEST_FIELD));
  }

  private void tick() {
    pace.beginTick();
    forEachSeat(GatewaySeat::tick);
  }

  private void repeat(long periodMicros, Runnable step) {
    thread.scheduleWithFixedDelay(() -> guard(step), 0, periodMicros, TimeUnit.MICROSECONDS);
  }

  private void forEachSeat(ObjLongConsumer<GatewaySeat> step) {
    for (GatewaySeat seat : List.copyOf(seats)) {
      seat.run(nowNanos -> step.accept(seat, nowNanos));
    }
  }

  private void execute(Runnable task) {
    thread.execute(() -> guard(task));
  }

  /** The executor would swallow a failure, and never run a repeating task again. */
  private static void guard(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error bug) {
      LOG.log(Level.SEVERE, "A task of the gateway failed", bug);
    }
  }

  private final class ForSeats implements GatewaySeat.Table {
    @Override
    public InProcessAccess host() {
      return instructor.inProcessAccess();
    }

    @Override
    public Executor thread() {
      return SeatTable.this::execute;
    }

    @Override
    public SeatedStudent.Shared shared() {
      return shared;
    }

    @Override
    public JoinPace pace() {
      return pace;
    }

    @Override
    public boolean admit(String permission) {
      if (permissions.size() >= MOST_SESSIONS) {
        seats.stream()
            .filter(GatewaySeat::isWaitingForPage)
            .findFirst()
            .ifPresent(GatewaySeat::close);
      }
      return permissions.size() < MOST_SESSIONS && permissions.add(permission);
    }

    @Override
    public void closed(GatewaySeat seat) {
      seats.remove(seat);
      permissions.remove(seat.permission());
    }
  }
}
