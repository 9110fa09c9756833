package org.overlook.bench.analysis;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.bench.gdal.GdalProcess;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.CellShape;
import org.overlook.terrain.analysis.SlopeGrid;
import org.overlook.terrain.analysis.Viewshed;
import org.overlook.terrain.analysis.contour.Contour;
import org.overlook.terrain.analysis.contour.Contours;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.analysis.water.Drainage;
import org.overlook.terrain.analysis.water.Flood;
import org.overlook.terrain.analysis.water.Raindrop;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;
import org.overlook.terrain.shade.Relief;
import org.overlook.terrain.shade.ShadeLayer;
import org.overlook.terrain.shade.Sunlight;
import org.overlook.terrain.shade.UniformTint;

/**
 * Times the shading and the field tools on the 10 m Mount St Helens file, warm and in memory, each
 * in turn with GDAL's. Each field tool's result must agree with GDAL's. It also times the water
 * tools, which GDAL lacks.
 */
public final class AnalysisBench {
  private static final int WARM_UPS = 10;
  private static final int ROUNDS = 21;
  private static final int CLICKS = 200;
  private static final double INTERVAL_METRES = 20;

  /**
   * GDAL 3.6 raises the cells beside the observer. An eye this high sees over them, so the two
   * results can agree.
   */
  private static final double EYE_METRES = 30;

  /** On the crater's south rim. */
  private static final Place RIM = new Place(46.1912, -122.1944);

  private record LastResults<T>(T ours, double gdalFigure) {}

  private final Terrain terrain;
  private final GdalProcess gdal;
  private final ObjectNode result = JsonNodeFactory.instance.objectNode();

  private AnalysisBench(Terrain terrain, GdalProcess gdal) {
    this.terrain = terrain;
    this.gdal = gdal;
  }

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(System.getProperty("overlook.root"));
    Path file = root.resolve("../shared/data/terrain/mtsthelens_after.zip").toRealPath();
    OpenedTerrain opened = TerrainFiles.read(file);
    try (var gdal = new GdalProcess(root, "gdal_analysis.py")) {
      gdal.ask("open " + opened.heightUnit().metres() + " /vsizip/" + file);
      var bench = new AnalysisBench(opened.terrain(), gdal);
      bench.timeWater();
      bench.timeShading();
      bench.compareWithGdal();
      bench.put("loadAverage", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
      System.out.println(bench.result);
    }
  }

  /**
   * Times the three steps of the window's shading, each beside GDAL's whole hillshade. The results
   * are not compared: GDAL shades by slope alone, and Overlook adds cast shadows and skylight.
   */
  private void timeShading() throws IOException {
    Relief relief = time("shadeRelief", "hillshade", () -> new Relief(terrain)).ours();
    Sunlight sun = time("shadeShadows", "hillshade", () -> Sunlight.forReading(relief)).ours();
    HeightGrid grid = terrain.heights();
    PixelWindow whole = PixelWindow.whole(grid, grid.columns(), grid.rows());
    List<ShadeLayer> layers = List.of(new UniformTint(0xa0a0a0, 1), sun);
    time("shadeBake", "hillshade", () -> relief.bake(whole, layers));
  }

  private void compareWithGdal() throws IOException {
    compare(
        "slope",
        "",
        () -> SlopeGrid.of(terrain, share -> {}),
        slopes -> inner(slopes::degreesAt).average().orElseThrow());
    compare(
        "contours",
        " " + INTERVAL_METRES,
        () -> Contours.of(terrain, INTERVAL_METRES, share -> {}),
        contours -> contours.lines().stream().mapToDouble(this::length).sum());
    MapPoint rim = terrain.frame().orElseThrow().toMap(RIM);
    Cell eye = Cell.require(terrain, rim);
    double cell = CellShape.at(terrain.placement(), eye.column(), eye.row()).squareMetres();
    compare(
        "viewshed",
        " " + eye.column() + " " + eye.row() + " " + EYE_METRES,
        () -> Viewshed.from(terrain, rim, EYE_METRES, share -> {}),
        view -> view.visibleSquareMetres() / cell);
  }

  /** Times a tool and GDAL's, and requires that a figure of their results agrees. */
  private <T> void compare(
      String name, String arguments, Supplier<T> task, ToDoubleFunction<T> figure)
      throws IOException {
    LastResults<T> last = time(name, name + arguments, task);
    requireAgreement(name, figure.applyAsDouble(last.ours()), last.gdalFigure());
  }

  /**
   * Times a task and a request to GDAL in turn. The calling thread's CPU time is reported too,
   * since other programs disturb it less than elapsed time. It misses work on other threads, which
   * only the making of a {@link Relief} does.
   */
  private <T> LastResults<T> time(String name, String request, Supplier<T> task)
      throws IOException {
    double[][] millis = new double[4][ROUNDS];
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    LastResults<T> last;
    int round = -WARM_UPS;
    do {
      int at = Math.max(0, round);
      long used = threads.getCurrentThreadCpuTime();
      long start = System.nanoTime();
      T ours = task.get();
      millis[0][at] = millisSince(start);
      millis[1][at] = (threads.getCurrentThreadCpuTime() - used) / 1e6;
      String[] theirs = gdal.ask(request).split(" ", 3);
      millis[2][at] = 1000 * Double.parseDouble(theirs[0]);
      millis[3][at] = 1000 * Double.parseDouble(theirs[1]);
      last = new LastResults<>(ours, Double.parseDouble(theirs[2]));
    } while (++round < ROUNDS);
    put(name + "Millis", median(millis[0]));
    put(name + "GdalMillis", median(millis[2]));
    put(name + "Ratio", median(millis[0]) / median(millis[2]));
    put(name + "ProcessorRatio", median(millis[1]) / median(millis[3]));
    return last;
  }

  /** Times the water tools with no warm-up, since a user waits for the first run of each. */
  private void timeWater() {
    long start = System.nanoTime();
    Drainage drainage = Drainage.of(terrain, share -> {});
    put("drainageMillis", millisSince(start));
    List<MapPoint> clicks = clicks();
    putWorst("raindrop", clicks, drainage::raindrop);
    List<MapPoint> mouths =
        clicks.stream()
            .map(drainage::raindrop)
            .map(Raindrop::path)
            .map(path -> path.get(path.size() - 1))
            .toList();
    putWorst("basin", mouths, drainage::basin);
    start = System.nanoTime();
    result.put("streamReaches", drainage.streams().size());
    put("streamsMillis", millisSince(start));
    start = System.nanoTime();
    Flood flood = Flood.from(terrain, clicks.get(0), share -> {});
    put("floodMillis", millisSince(start));
    putWorst("floodLevel", clicks.stream().map(terrain::heightAt).toList(), flood::at);
  }

  private List<MapPoint> clicks() {
    var random = new Random(1);
    return Stream.generate(
            () ->
                terrain
                    .placement()
                    .toMap(
                        random.nextInt(terrain.heights().columns()),
                        random.nextInt(terrain.heights().rows())))
        .filter(point -> !Double.isNaN(terrain.heightAt(point)))
        .limit(CLICKS)
        .toList();
  }

  private <T> void putWorst(String name, List<T> questions, Consumer<T> answer) {
    double[] millis = new double[questions.size()];
    for (int i = 0; i < millis.length; i++) {
      long start = System.nanoTime();
      answer.accept(questions.get(i));
      millis[i] = millisSince(start);
    }
    put(name + "Millis", median(millis));
    put(name + "WorstMillis", Arrays.stream(millis).max().orElseThrow());
  }

  /** The values of the cells that have eight neighbours, which are all that GDAL gives. */
  private DoubleStream inner(ToDoubleBiFunction<Integer, Integer> value) {
    HeightGrid grid = terrain.heights();
    int columns = grid.columns();
    return IntStream.range(0, columns * grid.rows())
        .filter(
            cell ->
                IntStream.range(0, 9)
                    .noneMatch(
                        i ->
                            Float.isNaN(
                                grid.at(cell % columns + i % 3 - 1, cell / columns + i / 3 - 1))))
        .mapToDouble(cell -> value.applyAsDouble(cell % columns, cell / columns));
  }

  private double length(Contour line) {
    return Profile.through(
            line.onMap(terrain.placement()), terrain.frame(), i -> line.levelMetres())
        .lengthMetres();
  }

  private static void requireAgreement(String name, double ours, double theirs) {
    if (!(Math.abs(ours / theirs - 1) < 0.01)) {
      throw new IllegalStateException(name + " gives " + ours + ", and GDAL's " + theirs);
    }
  }

  private void put(String key, double value) {
    result.put(key, Math.round(value * 100) / 100.0);
    System.err.printf(Locale.ROOT, "%-24s %9.2f%n", key, value);
  }

  private static double millisSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e6;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
