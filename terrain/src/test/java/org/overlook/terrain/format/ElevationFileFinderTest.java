package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of the grids in a download is taken for the elevation. */
class ElevationFileFinderTest {
  private static final int[][] ASPECT =
      Writers.grid(40, 30, (column, row) -> (column * 97 + row * 31) % 360);
  private static final int[][] TREE_TOPS =
      Writers.grid(40, 30, (column, row) -> Gdal.HILL[row][column] + 20);
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "AUX/N46_00_EDM.asc, DEM/N46_00_DEM.asc",
    "aspect.asc, crater.asc",
    "demSlope10.asc, dem.asc",
    "a.asc, north_slope_dem.asc",
    "a.asc, b.asc"
  })
  void theOtherLayerIsLeftOutByItsNameOrItsContent(String other, String elevation)
      throws IOException {
    OpenedTerrain opened =
        Grids.read(
            folder.resolve("a.zip"),
            Writers.zip(Map.of(other, grid(ASPECT), elevation, grid(Gdal.HILL))));

    assertThat(Grids.heights(opened)).isDeepEqualTo(Gdal.HILL);
    assertThat(Grids.kinds(opened)).contains(ReadNotice.Kind.LEFT_OUT);
  }

  @Test
  void twoSurveysOfOneGroundAreListedForAPersonToPick() throws IOException {
    Path zip =
        Files.write(
            folder.resolve("a.zip"),
            Writers.zip(Map.of("2019/dem.asc", grid(TREE_TOPS), "2021/dem.asc", grid(Gdal.HILL))));

    assertThatThrownBy(() -> TerrainFiles.read(zip))
        .hasMessageEndingWith("2019/dem.asc, 2021/dem.asc.")
        .isInstanceOfSatisfying(
            TerrainFileException.class,
            it -> assertThat(it.choices()).containsExactly("2019/dem.asc", "2021/dem.asc"));
    assertThat(Grids.heights(Grids.read(ReadOptions.DEFAULTS.withPick("2021/dem.asc"), zip)))
        .isDeepEqualTo(Gdal.HILL);
  }

  @Test
  void twoCopiesOfOneSurveyNeedNoChoice() throws IOException {
    assertThat(
            Grids.heights(
                Grids.read(
                    folder.resolve("a.zip"),
                    Writers.zip(Map.of("a.asc", grid(Gdal.HILL), "b.txt", grid(Gdal.HILL))))))
        .isDeepEqualTo(Gdal.HILL);
  }

  @Test
  void anUnzippedDownloadIsSearchedBelowItsPreview() throws IOException {
    Files.write(folder.resolve("hillshade.asc"), grid(ASPECT));
    Files.write(
        Files.createDirectories(folder.resolve("data/DEM")).resolve("tile.asc"), grid(Gdal.HILL));

    assertThat(Grids.heights(TerrainFiles.read(folder))).isDeepEqualTo(Gdal.HILL);
  }

  private static byte[] grid(int[][] values) {
    return Writers.bytes(Writers.asciiGrid(values, -105.5, 40.25, 0.001));
  }
}
