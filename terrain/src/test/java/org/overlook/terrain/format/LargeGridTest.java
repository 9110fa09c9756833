package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.terrain.grid.HeightGrid;

/**
 * A grid just too large to show whole: 4,201 x 4,100 cells of one second, whose height is column +
 * row.
 */
class LargeGridTest {
  private static final int COLUMNS = 4201;
  private static final int ROWS = 4100;

  @TempDir static Path folder;
  private static Path file;

  @BeforeAll
  static void writeGrid() throws IOException {
    double cell = 1.0 / 3600;
    Files.writeString(
        folder.resolve("large.hdr"),
        "NCOLS "
            + COLUMNS
            + "\nNROWS "
            + ROWS
            + "\nNBITS 16\nBYTEORDER M\nULXMAP 10\nULYMAP 47\nXDIM "
            + cell
            + "\nYDIM "
            + cell);
    Files.writeString(folder.resolve("large.prj"), "EPSG:4326");
    file =
        Files.write(
            folder.resolve("large.bil"), Writers.hgt(Writers.grid(COLUMNS, ROWS, Integer::sum)));
  }

  @Test
  void theWholeIsReducedAndSaysSoButItsFiguresAreTheFiles() throws IOException {
    List<Double> reports = new ArrayList<>();

    OpenedTerrain opened = TerrainFiles.read(List.of(file), ReadOptions.DEFAULTS, reports::add);

    assertThat(opened.terrain().heights().columns()).isEqualTo(2101);
    assertThat(opened.warnings()).singleElement().asString().contains("reduced resolution");
    assertThat(opened.grid().columns()).isEqualTo(COLUMNS);
    assertThat(opened.grid().summary())
        .isEqualTo(new HeightGrid.Summary((long) COLUMNS * ROWS, 0, 8299, 4149.5));
    assertThat(Grids.heightAt(opened, 46, 11)).isCloseTo(7200, within(0.01));
    assertThat(reports).hasSizeGreaterThan(50).isSorted().endsWith(1.0);
  }

  @Test
  void anAreaInDegreesIsAtFullResolution() throws IOException {
    var box = new ReadArea.Bounds(10.4999, 46.3999, 10.6001, 46.5001);

    OpenedTerrain opened = Grids.read(ReadOptions.DEFAULTS.withArea(box), file);

    assertThat(opened.isReduced()).isFalse();
    assertThat(Grids.heights(opened))
        .isDeepEqualTo(Writers.grid(361, 361, (column, row) -> 3600 + column + row));
    assertThat(Grids.metresOff(opened, 0, 0, 46.5, 10.5)).isLessThan(0.01);
  }

  @Test
  void anAreaPickedOnAnAreaIsPartOfTheWhole() {
    assertThat(new ReadArea.Fractions(0.5, 0, 1, 0.5).part(new ReadArea.Fractions(0.5, 0.5, 1, 1)))
        .isEqualTo(new ReadArea.Fractions(0.75, 0.25, 1, 0.5));
  }

  @Test
  void anAreaElsewhereIsRefused() {
    ReadOptions elsewhere = ReadOptions.DEFAULTS.withArea(new ReadArea.Bounds(-11, 46, -10, 47));

    assertThatThrownBy(() -> Grids.read(elsewhere, file))
        .hasMessageStartingWith("large.bil does not reach the area");
  }

  @Test
  void cancellingStopsTheRead() {
    var untilAThird =
        new Progress() {
          private double reached;

          @Override
          public void report(double fraction) {
            reached = fraction;
          }

          @Override
          public boolean isCancelled() {
            return reached > 0.33;
          }
        };

    assertThatThrownBy(() -> TerrainFiles.read(List.of(file), ReadOptions.DEFAULTS, untilAThird))
        .isInstanceOf(CancellationException.class);
    assertThat(untilAThird.reached).isLessThan(0.35);
  }

  @Test
  void soDoesAnInterrupt() {
    Progress interrupting = fraction -> Thread.currentThread().interrupt();

    assertThatThrownBy(() -> TerrainFiles.read(List.of(file), ReadOptions.DEFAULTS, interrupting))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
