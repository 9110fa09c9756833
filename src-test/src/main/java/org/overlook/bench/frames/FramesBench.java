package org.overlook.bench.frames;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.scene.ChunkedGround;
import org.overlook.desktop.render.scene.FxRuntime;
import org.overlook.desktop.render.scene.GroundRenderer;
import org.overlook.desktop.render.scene.LightBaker;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;

/** Circles the crater of Mount St Helens in a real window, once for each way of drawing it. */
public final class FramesBench {
  private static final Place CRATER = new Place(46.200, -122.189);
  private static final double CRATER_METRES = 1950;
  private static final double CIRCLE_SECONDS = 20;

  private final Landscape landscape;
  private final ExecutorService workers = ChunkedGround.newWorkers();
  private final Stage stage = FxRuntime.call(FramesBench::window);
  private final Map<String, Object> report = new LinkedHashMap<>();

  private final Map<String, Long> heapMegabytes = new LinkedHashMap<>();

  private FramesBench(Landscape landscape) {
    this.landscape = landscape;
  }

  public static void main(String[] arguments) throws IOException {
    Path data = Path.of(System.getProperty("overlook.root", "."), "../shared/data/terrain");
    Landscape landscape =
        Landscape.of(TerrainFiles.read(data.resolve("mtsthelens_after.zip")).terrain());
    FxRuntime.open();
    try {
      System.out.println(new ObjectMapper().writeValueAsString(new FramesBench(landscape).run()));
    } finally {
      Platform.exit();
    }
  }

  private Map<String, Object> run() {

    HeightGrid grid = landscape.terrain().heights();
    // One lap lets Java compile the code. Each later lap starts with no chunks of its own.
    circle("warmUp", new ChunkedGround(landscape, workers), false);
    // The near-empty mesh goes before and after, and the quicker of the two is the baseline.
    TimedCircle.Result emptyBefore =
        circle("nearEmptyBefore", new OneMesh(landscape, 14, 21), false);
    TimedCircle.Result held = circle("held", new ChunkedGround(landscape, workers), false);
    TimedCircle.Result adaptive = circle("adaptive", new ChunkedGround(landscape, workers), true);
    TimedCircle.Result sunny = circle("movingSun", new ChunkedGround(landscape, workers), true);
    TimedCircle.Result emptyAfter = circle("nearEmptyAfter", new OneMesh(landscape, 14, 21), false);
    TimedCircle.Result whole =
        circle("whole", new OneMesh(landscape, grid.columns() - 1, grid.rows() - 1), false);
    double empty = Math.max(emptyBefore.framesPerSecond(), emptyAfter.framesPerSecond());
    report.put("heldOverWhole", held.framesPerSecond() / whole.framesPerSecond());
    report.put("heldOverNearEmpty", held.framesPerSecond() / empty);
    report.put("adaptiveOverNearEmpty", adaptive.framesPerSecond() / empty);
    report.put(
        "longestOverMedian",
        Math.max(
            held.longestMillis() / held.medianMillis(),
            adaptive.longestMillis() / adaptive.medianMillis()));
    report.put("movingSunOverAdaptive", sunny.framesPerSecond() / adaptive.framesPerSecond());
    report.put(
        "peakHeapMegabytes",
        Math.max(
            heapMegabytes.getOrDefault("held", 0L), heapMegabytes.getOrDefault("adaptive", 0L)));
    report.put("peakHeapMegabytesByLap", heapMegabytes);
    workers.shutdown();
    return report;
  }

  private TimedCircle.Result circle(String name, GroundRenderer ground, boolean adaptive) {
    List<MemoryPoolMXBean> heap =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .toList();
    System.gc(); // so that the garbage of earlier laps does not count in this lap's peak
    heap.forEach(MemoryPoolMXBean::resetPeakUsage);
    MapPoint crater = landscape.terrain().frame().orElseThrow().toMap(CRATER);
    Vector3 centre = new Vector3(crater.east(), crater.north(), CRATER_METRES);
    TimedCircle.Result result =
        FxRuntime.call(
                () -> {
                  TerrainView view = new TerrainView(landscape, ground);
                  stage.getScene().setRoot(new StackPane(view));
                  stage.getScene().getRoot().layout();
                  TimedCircle circle = new TimedCircle(view, centre, CIRCLE_SECONDS, adaptive);
                  if (name.equals("movingSun") && ground instanceof ChunkedGround chunks) {
                    circle.moveSun(new LightBaker(landscape, view, chunks, workers));
                  }
                  circle.start();
                  return circle.result();
                })
            .join();
    if (stage.getScene().getWidth() != 1280 || stage.getScene().getHeight() != 720) {
      throw new IllegalStateException("The window did not keep its size of 1280 x 720");
    }
    System.out.printf(
        Locale.ROOT,
        "%-16s %5.1f frames/s  median %5.1f ms  longest %5.1f ms  %,9d triangles%n",
        name,
        result.framesPerSecond(),
        result.medianMillis(),
        result.longestMillis(),
        result.medianTriangles());
    report.put(name, result);
    heapMegabytes.put(
        name, heap.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum() >> 20);
    return result;
  }

  private static Stage window() {
    Stage stage = new Stage(StageStyle.UNDECORATED);
    stage.setWidth(1280);
    stage.setHeight(720);
    stage.setScene(new Scene(new StackPane(), 1280, 720));
    stage.show();
    return stage;
  }
}
