package org.overlook.bench.load;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageReaderSpi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.format.TerrainFiles;

/**
 * Times warm reads from a path to a placed terrain, in turn with GDAL's from a path to an array.
 * Every read's mean height must agree with GDAL's.
 */
public final class LoadBench {
  private static final int WARM_UPS = 10;
  private static final int ROUNDS = 21;
  private static final int COG_SIDE = 3601;

  /** The small file has a tenth of the large one's cells. */
  private static final int SMALL_COG_SIDE = 1139;

  private static final int USGS_TILE_SIDE = 10_812;

  private final GdalBaseline gdal;
  private final ObjectNode result = JsonNodeFactory.instance.objectNode();

  private LoadBench(GdalBaseline gdal) {
    this.gdal = gdal;
  }

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(System.getProperty("overlook.root"));
    Path folder = Files.createDirectories(root.resolve("src-test/target/load"));
    try (var gdal = new GdalBaseline(root)) {
      var bench = new LoadBench(gdal);
      bench.compare("dem", stHelens(root, folder));
      double small = bench.compare("smallCog", gdal.makeCog(folder, SMALL_COG_SIDE));
      double large = bench.compare("cog", gdal.makeCog(folder, COG_SIDE));
      bench.put("tenTimesCellsRatio", large / small);
      bench.timeGeoTools(folder.resolve("cog-" + COG_SIDE + ".tif"));
      bench.openLargeTile(gdal.makeCog(folder, USGS_TILE_SIDE));
      System.out.println(bench.result);
    }
  }

  private static Path stHelens(Path root, Path folder) throws IOException {
    Path dem = folder.resolve("st-helens.dem");
    try (var zip =
        new ZipFile(root.resolve("../shared/data/terrain/mtsthelens_after.zip").toFile())) {
      Files.copy(
          zip.getInputStream(zip.entries().nextElement()),
          dem,
          StandardCopyOption.REPLACE_EXISTING);
    }
    return dem;
  }

  /**
   * Times Overlook's reads of a file and GDAL's in turn. Returns Overlook's median, in
   * milliseconds.
   */
  private double compare(String name, Path file) throws IOException {
    double[] ours = new double[ROUNDS];
    double[] theirs = new double[ROUNDS];
    for (int round = -WARM_UPS; round < ROUNDS; round++) {
      long start = System.nanoTime();
      OpenedTerrain opened = TerrainFiles.read(file);
      ours[Math.max(0, round)] = millisSince(start);
      GdalBaseline.Read baseline = gdal.read(file);
      theirs[Math.max(0, round)] = baseline.millis();
      requireAgreement(opened, baseline);
    }
    put(name + "Millis", median(ours));
    put(name + "GdalMillis", median(theirs));
    put(name + "Ratio", median(ours) / median(theirs));
    return median(ours);
  }

  /**
   * Times GeoTools' decoder alone, to show what a read would cost without Overlook's own block
   * decoder, before any work on the heights.
   */
  private void timeGeoTools(Path file) throws IOException {
    int cores = Runtime.getRuntime().availableProcessors();
    double[] ours = new double[ROUNDS];
    double[] theirs = new double[ROUNDS];
    for (int round = -WARM_UPS; round < ROUNDS; round++) {
      long start = System.nanoTime();
      IntStream.range(0, cores).parallel().forEach(core -> decodeTiles(file, core, cores));
      ours[Math.max(0, round)] = millisSince(start);
      theirs[Math.max(0, round)] = gdal.read(file).millis();
    }
    put("cogGeoToolsMillis", median(ours));
    put("cogGeoToolsRatio", median(ours) / median(theirs));
  }

  private static void decodeTiles(Path file, int first, int every) {
    try (var in = new FileImageInputStream(file.toFile())) {
      ImageReader reader = new TIFFImageReaderSpi().createReaderInstance();
      reader.setInput(in);
      int across = (COG_SIDE + reader.getTileWidth(0) - 1) / reader.getTileWidth(0);
      for (int tile = first; tile < across * across; tile += every) {
        reader.readTile(0, tile % across, tile / across);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void openLargeTile(Path file) throws IOException {
    long start = System.nanoTime();
    OpenedTerrain whole = TerrainFiles.read(file);
    put("tileWholeMillis", millisSince(start));
    start = System.nanoTime();
    ReadOptions ninth =
        ReadOptions.DEFAULTS.withArea(new ReadArea.Fractions(1 / 3.0, 1 / 3.0, 2 / 3.0, 2 / 3.0));
    OpenedTerrain area = TerrainFiles.read(List.of(file), ninth, Progress.NONE);
    put("tileAreaMillis", millisSince(start));
    GdalBaseline.Read baseline = gdal.read(file);
    requireAgreement(whole, baseline);
    put("tileGdalMillis", baseline.millis());
    result.put("tileWholeReduction", whole.reduction()).put("tileAreaReduction", area.reduction());
    result.put("heapLimitMegabytes", Runtime.getRuntime().maxMemory() >> 20);
  }

  private static void requireAgreement(OpenedTerrain opened, GdalBaseline.Read baseline) {
    double mean = opened.grid().summary().meanMetres() / opened.heightUnit().metres();
    if (!(Math.abs(mean - baseline.mean()) < 0.001)) {
      throw new IllegalStateException("The mean is " + mean + ", and GDAL's " + baseline.mean());
    }
  }

  private void put(String key, double value) {
    result.put(key, Math.round(value * 100) / 100.0);
    System.err.printf(Locale.ROOT, "%-20s %9.2f%n", key, value);
  }

  private static double millisSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e6;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
