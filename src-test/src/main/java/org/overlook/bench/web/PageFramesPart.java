package org.overlook.bench.web;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.overlook.core.classroom.ClassDefaults;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Settings;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.web.BrowserGateway;
import org.overlook.web.BrowserOptions;

/** A page follows the frames benchmark's circle of Mount St Helens, beside an empty scene. */
final class PageFramesPart implements WebBenchPart {
  private static final double SHARE_OF_EMPTY = 0.6;
  private static final Place CRATER = new Place(46.200, -122.189);
  private static final double CRATER_METRES = 1950;
  private static final double RANGE_METRES = 4600;
  private static final double PITCH_DEGREES = -14;

  /** Counts the frames that the land draws, and takes the median of its triangles and its error. */
  private static final String LAP =
      """
      async (ms) => {
        const seen = [];
        const start = await new Promise(requestAnimationFrame);
        let now = start;
        for (; now - start < ms; now = await new Promise(requestAnimationFrame)) {
          seen.push({...overlookDrawn});
        }
        const rank = (name, share) =>
          seen.map((it) => it[name]).sort((a, b) => a - b)[Math.floor(share * (seen.length - 1))];
        const drawn = overlookDrawn.frames - seen[0].frames;
        return [1000 * drawn / (now - start),
          rank("triangles", 0.5), rank("errorPixels", 0.5), rank("errorPixels", 0.99)];
      }
      """;

  /** Draws nothing, on a canvas of the land's size. The colour changes so that each frame shows. */
  private static final String EMPTY =
      """
      async ([ms, width, height]) => {
        const THREE = await import("three");
        const renderer = new THREE.WebGLRenderer();
        renderer.setSize(width, height);
        document.body.replaceChildren(renderer.domElement);
        const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera()];
        const lap = async (length) => {
          const start = await new Promise(requestAnimationFrame);
          let [now, frames] = [start, 0];
          for (; now - start < length; now = await new Promise(requestAnimationFrame)) {
            renderer.setClearColor(frames++ % 256);
            renderer.render(scene, camera);
          }
          return 1000 * frames / (now - start);
        };
        await lap(1000);
        return lap(ms);
      }
      """;

  record Lap(
      double framesPerSecond,
      double medianTriangles,
      double medianErrorPixels,
      double errorPixelsP99) {}

  /** In the first lap the host, on the same cores, is still baking what comes into sight. */
  record FrameFigures(
      boolean meetsTargets,
      double shareOfEmpty,
      Lap firstLap,
      Lap secondLap,
      double emptyFramesPerSecond,
      List<?> landPixels)
      implements Figures {}

  static Path terrainFile(String name) {
    Path beside = Path.of(System.getProperty("overlook.root"), "../shared/data");
    return Path.of(System.getenv().getOrDefault("OVERLOOK_DATA", beside.toString()))
        .resolve("terrain")
        .resolve(name);
  }

  @Override
  public Figures run(Duration length, Path folder) throws IOException {
    Terrain terrain = TerrainFiles.read(terrainFile("mtsthelens_after.zip")).terrain();
    ScheduledExecutorService flying = Executors.newSingleThreadScheduledExecutor();
    try (InstructorStation instructor = lead(terrain, folder);
        Chromium chromium = new Chromium(Chromium.Graphics.SYSTEM)) {
      String address = BrowserGateway.open(instructor, BrowserOptions.PLAIN).address();
      MapPoint crater = terrain.frame().orElseThrow().toMap(CRATER);
      Vector3 focus = new Vector3(crater.east(), crater.north(), CRATER_METRES);
      instructor.show(
          OrbitView.still(focus, 0, PITCH_DEGREES, RANGE_METRES), true, System.nanoTime());
      Page page = Chromium.join(chromium.device(1280, 720), PageTrace.tracing(address), "Page");
      PageTrace.awaitSharp(page);
      long startNanos = System.nanoTime();
      Future<?> circling =
          flying.scheduleAtFixedRate(
              () -> circle(instructor, focus, length, startNanos), 0, 33, TimeUnit.MILLISECONDS);
      Lap first = lap(page, length);
      Lap second = lap(page, length);
      circling.cancel(false);
      flying.shutdown();
      List<?> size =
          (List<?>)
              requireNonNull(
                  page.locator(".land").evaluate("(it) => [it.clientWidth, it.clientHeight]"));
      chromium.closeDevices();
      double empty = empty(chromium, address, size, length);
      double share = second.framesPerSecond() / empty;
      return new FrameFigures(share >= SHARE_OF_EMPTY, share, first, second, empty, size);
    } finally {
      flying.shutdown();
    }
  }

  private static InstructorStation lead(Terrain terrain, Path home) throws IOException {
    Environment environment =
        Environment.of(Map.of("OVERLOOK_HOME", home.toString(), "OVERLOOK_OFFLINE", "1"));
    ClassDefaults rules =
        ClassDefaults.from(new Settings(environment.home().settings(), System.err::println));
    ListenOptions loopback =
        new ListenOptions(Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0));
    return new ClassOpener(environment)
        .start(terrain, terrain.name(), loopback, OptionalInt.empty(), rules, Map.of());
  }

  private static void circle(
      InstructorStation instructor, Vector3 focus, Duration lap, long startNanos) {
    long nowNanos = System.nanoTime();
    double heading = 360.0 * (nowNanos - startNanos) / lap.toNanos() % 360;
    OrbitView.Rates rates = new OrbitView.Rates(Vector3.ZERO, 360.0 / lap.toSeconds(), 0, 0);
    instructor.show(
        new OrbitView(focus, heading, PITCH_DEGREES, RANGE_METRES, rates), false, nowNanos);
  }

  private static Lap lap(Page page, Duration length) {
    double[] figures =
        ((List<?>) requireNonNull(page.evaluate(LAP, (double) length.toMillis())))
            .stream().mapToDouble(it -> ((Number) it).doubleValue()).toArray();
    return new Lap(figures[0], figures[1], figures[2], figures[3]);
  }

  private static double empty(Chromium chromium, String address, List<?> size, Duration length) {
    Page page = chromium.device(1280, 720);
    page.navigate(Chromium.reachable(address));
    List<?> arguments = List.of((double) length.toMillis(), size.get(0), size.get(1));
    return ((Number) requireNonNull(page.evaluate(EMPTY, arguments))).doubleValue();
  }
}
