package org.overlook.terrain.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.format.Fixtures;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * GDAL's programs and Overlook read the same file: Mount St Helens, in UTM, with voids round it.
 */
class AgainstGdalTest {
  private static final String FILE = "mtsthelens_after_30m.dem";

  @TempDir Path folder;
  private String dem;
  private Terrain terrain;

  @BeforeEach
  void read() throws IOException {
    dem = Fixtures.real("terrain/" + FILE).toString();
    terrain = FormulaTerrains.real(FILE);
  }

  @Test
  void everySlopeIsWithinATenthOfADegree() throws Exception {
    HeightGrid theirs = gdal("gdaldem", "slope", dem);
    SlopeGrid ours = SlopeGrid.of(terrain, share -> {});

    DoubleSummaryStatistics misses =
        misses(theirs, cell -> ours.degreesAt(cell.column(), cell.row()));

    assertThat(misses.getCount()).isGreaterThan(145_000);
    assertThat(misses.getMax()).isLessThan(0.02);
    assertThat(
            misses(theirs, cell -> Slope.at(terrain, cell.centre(terrain)).orElseThrow().degrees())
                .getMax())
        .isLessThan(0.02);
  }

  @ParameterizedTest
  @CsvSource({"148, 219, 30", "160, 185, 2", "150, 40, 2", "20, 20, 1000"})
  void viewshedsAgree(int column, int row, double eyeMetres) throws Exception {
    Viewshed ours =
        Viewshed.from(terrain, FormulaTerrains.at(terrain, column, row), eyeMetres, share -> {});

    HeightGrid theirs = viewshed(dem, column, row, eyeMetres);

    assertThat(disagreement(ours, theirs)).isLessThan(0.03);
  }

  /**
   * GDAL 3.6 lifts the cells north and south of the observer to the observer's feet, which hides
   * the slopes of a peak. Sinking that one cell, with the eye left where it was, undoes it.
   */
  @ParameterizedTest
  @CsvSource({"148, 219", "160, 185", "60, 420"})
  void fromSummitsAndSlopesViewshedsAgreeAlmostToTheCell(int column, int row) throws Exception {
    Path sunk = folder.resolve("sunk.bil");
    run(List.of("gdal_translate", "-of", "EHdr", "-ot", "Float32", dem, sunk.toString()));
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(sunk)).order(ByteOrder.nativeOrder());
    bytes.putFloat(
        4 * (row * terrain.heights().columns() + column), terrain.heights().at(column, row) - 1000);
    Files.write(sunk, bytes.array());
    Viewshed ours =
        Viewshed.from(terrain, FormulaTerrains.at(terrain, column, row), 2, share -> {});

    HeightGrid theirs = viewshed(sunk.toString(), column, row, 1002);

    assertThat(disagreement(ours, theirs)).isLessThan(0.001 * ours.visibleShare());
  }

  private double disagreement(Viewshed ours, HeightGrid theirs) {
    DoubleSummaryStatistics misses =
        misses(theirs, cell -> ours.cells().contains(cell.column(), cell.row()) ? 1 : 0);
    assertThat(misses.getCount()).isEqualTo(148_885);
    return misses.getAverage();
  }

  private HeightGrid viewshed(String file, int column, int row, double eyeMetres) throws Exception {
    JsonNode transform =
        new ObjectMapper().readTree(run(List.of("gdalinfo", "-json", file))).get("geoTransform");
    double x = transform.get(0).asDouble() + 30 * (column + 0.5);
    double y = transform.get(3).asDouble() - 30 * (row + 0.5);
    return gdal(
        "gdal_viewshed", "-vv", "1", "-ox", "" + x, "-oy", "" + y, "-oz", "" + eyeMetres, file);
  }

  private DoubleSummaryStatistics misses(HeightGrid theirs, ToDoubleFunction<Cell> ours) {
    return FormulaTerrains.cells(terrain).stream()
        .filter(cell -> !Float.isNaN(theirs.at(cell.column(), cell.row())))
        .mapToDouble(
            cell -> Math.abs(ours.applyAsDouble(cell) - theirs.at(cell.column(), cell.row())))
        .summaryStatistics();
  }

  private HeightGrid gdal(String... command) throws Exception {
    Path made = folder.resolve("made.tif");
    run(Stream.concat(Stream.of(command), Stream.of(made.toString())).toList());
    return TerrainFiles.read(made).terrain().heights();
  }

  private static String run(List<String> command) throws Exception {
    assumeTrue(OS.LINUX.isCurrentOs(), "GDAL is installed for the tests only on Linux.");
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
