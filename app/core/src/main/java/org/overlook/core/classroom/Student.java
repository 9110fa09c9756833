package org.overlook.core.classroom;

import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.recovery.Wallet;
import org.overlook.core.storage.Home;
import org.overlook.core.world.Follower;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Station;
import org.overlook.network.nats.NatsDialer;
import org.overlook.network.replica.Allowance;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.replica.Replicas;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.Stash;
import org.overlook.network.session.Status;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.tree.Standing;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/** Follows a class. Only {@link #close} blocks. One thread draws; any may call the rest. */
public final class Student implements Station, AutoCloseable {
  /**
   * What has crossed the network. The bytes are those on the wire, the terrain's included. The last
   * four are a {@link Standing}'s.
   */
  public record Traffic(
      long statesReceived,
      long bytesReceived,
      int reconnects,
      int depth,
      int greatestDepth,
      long statesRelayed,
      int parentsLeft) {}

  private record Running(StationLoop loop, Attendance attendance, Wallet wallet) {}

  private record Ground(Terrain terrain, Follower follower) {}

  private final Catalogue catalogue = new Catalogue(ThreadLocalRandom.current().nextInt());
  private final OwnObjects objects =
      new OwnObjects(Allowance.STUDENT, change -> execute(nowNanos -> change.accept(catalogue)));
  private final Queue<ObjLongConsumer<Attendance>> changes = new ConcurrentLinkedQueue<>();
  private final Replicas instructor = new Replicas(Allowance.INSTRUCTOR);
  private final Replica<View> view = instructor.subscribe(ViewType.INSTRUCTOR_VIEW, new ViewType());

  /** Its one thread ends by itself when it has been idle for a second. */
  private final Executor disk =
      new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

  private final Replica<Handouts> offered = instructor.subscribe(Handouts.OBJECT, Handouts.TYPE);
  private final boolean listening;
  private final Executor worker;
  private final CompletableFuture<Running> running;
  private volatile Status reported = new Status.Connecting();
  private volatile Status.@Nullable Failed failure;
  private volatile Traffic traffic = new Traffic(0, 0, 0, 1, 1, 0, 0);
  private volatile @Nullable Ground ground;
  private volatile SortedMap<String, byte[]> handouts = new TreeMap<>();
  private volatile double handoutShare = 1;
  private boolean unpacking;
  private Optional<Snapshot<View>> lastView = Optional.empty();

  private Student(JoinLink link, String name, boolean listening, Optional<Home> home) {
    this(link, name, listening, home, NetworkLoop::new, Student::inNewThread);
  }

  private Student(
      JoinLink link,
      String name,
      boolean listening,
      Optional<Home> home,
      Supplier<StationLoop> loop,
      Executor worker) {
    this.listening = listening;
    this.worker = worker;
    String checked = Attendance.checkName(name);
    Stash stash =
        home.<Stash>map(it -> new TerrainCache(it.cache(), TerrainCache.MOST_BYTES, disk))
            .orElse(Stash.NONE);
    // Loading the network's libraries takes longer than a frame.
    running =
        CompletableFuture.supplyAsync(
            () -> start(link, checked, stash, Wallet.open(home, link, checked), loop.get()),
            worker);
  }

  /**
   * Starts to join, as the member that this name was if it has been in the class from this home.
   * Only a bad name is refused here; all else shows in {@link #status}.
   */
  public static Student join(JoinLink link, String name, Home home) {
    return new Student(link, name, false, Optional.of(home));
  }

  /** The same, with nothing kept on disk. */
  public static Student join(JoinLink link, String name) {
    return new Student(link, name, false, Optional.empty());
  }

  /** The same on a given loop, such as a simulated one. The worker unpacks the terrain. */
  public static Student join(JoinLink link, String name, StationLoop loop, Executor worker) {
    return new Student(link, name, false, Optional.empty(), () -> loop, worker);
  }

  /** Starts to join with no terrain, to chat or talk. It is following as soon as it is seated. */
  public static Student listen(JoinLink link, String name) {
    return new Student(link, name, true, Optional.empty());
  }

  /** Whenever this is {@link Status.Following}, the {@link #terrain} is there, if it was wanted. */
  public Status status() {
    if (running.isCompletedExceptionally()) {
      running.join(); // A fault of the program's own is not to be shown as "connecting" for ever.
    }
    Status.Failed failed = failure;
    Status status = reported;
    if (failed != null) {
      return failed;
    }
    return status instanceof Status.Following && ground == null && !listening
        ? new Status.Loading(1)
        : status;
  }

  public Optional<Terrain> terrain() {
    return Optional.ofNullable(ground).map(Ground::terrain);
  }

  /**
   * What to draw for a frame, whose time is on {@link System#nanoTime}'s clock. There is nothing
   * before the first state; after a break or the end of the class, the last view stays.
   */
  public Optional<View> view(long frameNanos) {
    Ground known = ground;
    lastView = view.newest().or(() -> lastView);
    return known == null
        ? Optional.empty()
        : lastView.map(newest -> known.follower().draw(newest, frameNanos));
  }

  /** This student's own objects, which the instructor can subscribe to. */
  public OwnObjects objects() {
    return objects;
  }

  /** The instructor's objects. They stay through a break, and go when the class is over. */
  public Replicas instructor() {
    return instructor;
  }

  @Override
  public void attach(Client client) {
    change((attendance, nowNanos) -> attendance.counter().attach(client, nowNanos));
  }

  @Override
  public void execute(LongConsumer task) {
    change((attendance, nowNanos) -> task.accept(nowNanos));
  }

  /**
   * The instructor's files that have come, whose names start with a prefix, by the rest of their
   * names.
   */
  public SortedMap<String, byte[]> handouts(String prefix) {
    SortedMap<String, byte[]> some = new TreeMap<>();
    handouts
        .subMap(prefix, prefix + Character.MAX_VALUE)
        .forEach((name, bytes) -> some.put(name.substring(prefix.length()), bytes));
    return some;
  }

  /** How much of the instructor's files has come, from 0 to 1. */
  public double handoutShare() {
    return handoutShare;
  }

  /** That saving has stopped, or works again, if it has since the last call. */
  public Optional<String> takeNotice() {
    return running.isDone() ? running.join().wallet().takeNews() : Optional.empty();
  }

  public Traffic traffic() {
    return traffic;
  }

  /** Leaves the class and tells the instructor, waiting about a second if there is no answer. */
  @Override
  public void close() {
    Running started = running.join();
    started
        .loop()
        .execute(
            nowNanos -> {
              started.attendance().leave();
              report(started, nowNanos);
            });
    started.loop().close();
    started.wallet().close(started.attendance().isDischarged());
    // The program may end next, and what has arrived is still on its way to the cache.
    CompletableFuture.runAsync(() -> {}, disk).completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
  }

  private Running start(JoinLink link, String name, Stash stash, Wallet wallet, StationLoop loop) {
    Attendance attendance =
        new Attendance(
            NatsDialer.orDirect(loop, link), link, name, catalogue, instructor, loop.nowNanos());
    attendance.keepIn(stash);
    wallet.present(attendance);
    attendance.relayIn(loop.classmates());
    if (listening) {
      attendance.onlyListen();
    }
    Running started = new Running(loop, attendance, wallet);
    loop.everyTick(
        nowNanos -> {
          applyChanges(attendance, nowNanos);
          attendance.tick(nowNanos);
          report(started, nowNanos);
        });
    return started;
  }

  /** Changes wait in a queue of their own, because the network may not have started yet. */
  private void change(ObjLongConsumer<Attendance> change) {
    changes.add(change);
    if (running.isDone()) {
      Running started = running.join();
      started.loop().execute(nowNanos -> applyChanges(started.attendance(), nowNanos));
    }
  }

  private void applyChanges(Attendance attendance, long nowNanos) {
    while (!changes.isEmpty()) {
      changes.remove().accept(attendance, nowNanos);
    }
    attendance.publish(nowNanos);
  }

  private void report(Running started, long nowNanos) {
    Attendance attendance = started.attendance();
    started.wallet().update(attendance, terrain().map(Terrain::name).orElse(""), nowNanos);
    if (failure != null) {
      attendance.leave();
    } else if (!unpacking && attendance.terrain().isPresent()) {
      unpacking = true;
      byte[] pack = attendance.terrain().get();
      worker.execute(() -> unpack(pack));
    }
    offered.newest().ifPresent(list -> handouts = list.state().from(attendance.satchel()));
    handoutShare = attendance.satchel().share();
    Standing standing = attendance.standing();
    traffic =
        new Traffic(
            attendance.statesReceived(),
            started.loop().bytesReceived(),
            attendance.reconnects(),
            standing.depth(),
            standing.greatestDepth(),
            standing.statesRelayed(),
            standing.parentsLeft());
    reported = attendance.status();
  }

  private static void inNewThread(Runnable work) {
    Thread thread = new Thread(work, "join class");
    thread.setDaemon(true);
    thread.start();
  }

  private void unpack(byte[] pack) {
    try {
      Terrain terrain = TerrainPack.unpack(pack);
      ground = new Ground(terrain, new Follower(new Airspace(terrain)));
    } catch (TerrainFileException e) {
      failure = new Status.Failed(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      failure = new Status.Failed("This computer has too little memory for the class's terrain.");
    }
  }
}
