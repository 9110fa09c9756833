package org.overlook.browser;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.awaitility.core.ConditionFactory;
import org.overlook.core.classroom.ClassDefaults;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.session.ViewInput;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Settings;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.model.LessonPack;
import org.overlook.network.session.RosterEntry;
import org.overlook.terrain.grid.Terrain;
import org.overlook.web.BrowserGateway;
import org.overlook.web.BrowserOptions;

/** A real class on loopback that serves browsers, led from a thread in the test's own process. */
final class HostedClass implements AutoCloseable {
  static final ListenOptions LOOPBACK =
      new ListenOptions(Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0));

  private static final long FRAME_MILLIS = 33;

  final InstructorStation instructor;

  /** These two belong to the instructor's thread: use them through {@link #act}. */
  final TerrainSession terrain;

  final InstructorSession session;

  private final Environment environment;
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final ScheduledFuture<?> frames;

  private HostedClass(Environment environment, InstructorStation instructor, Landscape landscape) {
    this.environment = environment;
    this.instructor = instructor;
    terrain = new TerrainSession(landscape, System.nanoTime());
    session =
        new InstructorSession(
            instructor, terrain, ForkJoinPool.commonPool(), Exception::printStackTrace);
    frames =
        thread.scheduleAtFixedRate(
            () -> session.frame(ViewInput.NONE, FRAME_MILLIS / 1e3, System.nanoTime()),
            0,
            FRAME_MILLIS,
            TimeUnit.MILLISECONDS);
  }

  /** Leads a small terrain with no lesson. */
  static HostedClass open(Path home) throws IOException {
    return open(home, BrowserOptions.PLAIN, OptionalInt.empty());
  }

  static HostedClass open(Path home, BrowserOptions options, OptionalInt fanOut)
      throws IOException {
    return open(home, LOOPBACK, options, fanOut);
  }

  /** The same as {@link #open(Path)}, at the port that an earlier class had. */
  static HostedClass openAt(Path home, int port) throws IOException {
    var at = new ListenOptions(Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(port));
    return open(home, at, BrowserOptions.PLAIN, OptionalInt.empty());
  }

  private static HostedClass open(
      Path home, ListenOptions at, BrowserOptions options, OptionalInt fanOut) throws IOException {
    Environment environment = environmentIn(home);
    Terrain small = BundledTerrain.JACKSBORO_FAULT.load();
    InstructorStation instructor = start(environment, small, at, options, fanOut);
    return new HostedClass(environment, instructor, Landscape.of(instructor.terrain()));
  }

  /** Leads a lesson that ships, from its first stop. */
  static HostedClass teach(Path home, String lesson) throws IOException {
    return teach(home, BundledLessons.named(lesson).orElseThrow().pack());
  }

  static HostedClass teach(Path home, LessonPack pack) throws IOException {
    Environment environment = environmentIn(home);
    OpenLesson lesson = OpenLesson.open(pack, environment.siteLoader(), share -> {});
    InstructorStation instructor =
        start(
            environment,
            lesson.site().terrain(),
            LOOPBACK,
            BrowserOptions.PLAIN,
            OptionalInt.empty());
    LessonPublisher publisher =
        LessonPublisher.begin(instructor, lesson, environment.home().results());
    HostedClass hosted = new HostedClass(environment, instructor, lesson.landscape());
    hosted.act(
        nowNanos -> {
          hosted.terrain.fieldwork().changeImportedLayers(old -> lesson.importedLayers());
          hosted.session.teach(publisher, 0, nowNanos);
        });
    return hosted;
  }

  /** {@code http://127.0.0.1:PORT/#CODE}. */
  String address() {
    return BrowserGateway.of(instructor).orElseThrow().address();
  }

  /** Runs something on the instructor's thread, with the time, and waits for it. */
  void act(LongConsumer action) {
    CompletableFuture.runAsync(() -> action.accept(System.nanoTime()), thread).join();
  }

  void order(UnaryOperator<LeadRules> change) {
    session.lead().changeRules(change);
  }

  /** Sets off for a stop of the lesson, from 0. */
  void goTo(int stop) {
    act(nowNanos -> terrain.lesson().orElseThrow().tourPlayer().orElseThrow().goTo(stop, nowNanos));
  }

  void reveal(String question) {
    act(nowNanos -> terrain.lesson().orElseThrow().quiz().reveal(question));
  }

  /** Waits until the roster shows a student so, and returns their id. */
  int awaitRoster(String name, RosterEntry.Presence presence) {
    Callable<Optional<RosterEntry>> entry =
        () ->
            instructor.roster().stream()
                .filter(it -> it.name().equals(name) && it.presence() == presence)
                .findAny();
    return patiently().until(entry, Optional::isPresent).orElseThrow().id();
  }

  static ConditionFactory patiently() {
    return await().atMost(Duration.ofSeconds(60)).pollInterval(Duration.ofMillis(20));
  }

  /** Stops as a crash would, with nobody told. */
  void interrupt() {
    stopFrames();
    instructor.suspend();
  }

  /** Opens the interrupted class again, as the window and the command do. */
  HostedClass resume() throws IOException {
    SavedClass saved = SavedClass.all(environment.home()).findFirst().orElseThrow();
    ResumedClass resumed = new ClassOpener(environment).resume(saved, ListenOptions.ANY);
    BrowserGateway.resume(resumed.instructor(), System.err::println);
    HostedClass again = new HostedClass(environment, resumed.instructor(), resumed.landscape());
    again.act(nowNanos -> again.session.resume(resumed, nowNanos));
    return again;
  }

  /** Ends the class, unless it has stopped already. */
  @Override
  public void close() {
    if (!thread.isShutdown()) {
      stopFrames();
      instructor.close();
    }
  }

  private void stopFrames() {
    frames.cancel(false);
    act(nowNanos -> thread.shutdown());
  }

  private static Environment environmentIn(Path home) {
    return Environment.of(Map.of("OVERLOOK_HOME", home.toString(), "OVERLOOK_OFFLINE", "1"));
  }

  private static InstructorStation start(
      Environment environment,
      Terrain terrain,
      ListenOptions at,
      BrowserOptions options,
      OptionalInt fanOut)
      throws IOException {
    ClassDefaults rules =
        ClassDefaults.from(new Settings(environment.home().settings(), Exception::printStackTrace));
    InstructorStation instructor =
        new ClassOpener(environment).start(terrain, terrain.name(), at, fanOut, rules, Map.of());
    BrowserGateway.open(instructor, options);
    return instructor;
  }
}
