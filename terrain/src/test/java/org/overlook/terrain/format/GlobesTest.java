package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.analysis.Viewshed;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.HeightTint;

/** Other worlds, poles, and the two sides of 180°. */
class GlobesTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "+proj=eqc +lat_ts=60 +R=3396190, 0 3557000 1200 3556100, Mars",
    "+proj=eqc +lat_ts=60 +lon_0=226 +R=3396190, 0 3557000 1200 3556100, Mars",
    "+proj=stere +lat_0=-90 +R=1737400, 9000 9900 10200 9000, the Moon"
  })
  void cellsAreMeasuredOnTheBodyThatTheFileNames(String system, String corners, String body)
      throws IOException {
    for (String name : List.of("a.tif", "a.nc")) {
      Path file =
          new Gdal(folder)
              .withHill()
              .run("gdal_translate -a_ullr " + corners + " -a_srs", system, "hill.asc", name);
      Terrain terrain = TerrainPack.unpack(TerrainPack.pack(TerrainFiles.read(file).terrain()));

      assertThat(terrain.body().name()).as(name).isEqualTo(body);
      assertThat(terrain.placement().cellXMetres()).isCloseTo(30, within(0.02));
      assertThat(terrain.placement().cellYMetres()).isCloseTo(30, within(0.02));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-ot Float32 -scale 0 1000 1727400 1728400, -9000",
    "-ot Float32 -scale 0 1000 0 -1 -a_offset 1737.4, -1000"
  })
  void radiiBecomeHeights(String options, float metres) throws IOException {
    Path file =
        new Gdal(folder)
            .withHill()
            .run(
                "gdal_translate " + options + " -a_srs",
                "+proj=eqc +R=1737400",
                "-a_ullr",
                "0",
                "900",
                "1200",
                "0",
                "hill.asc",
                "a.tif");

    assertThat(TerrainFiles.read(file).terrain().heights().at(0, 0))
        .isCloseTo(metres, within(0.1f));
  }

  @Test
  void theMoonsHorizonIsNearerAndItHasNoSea() {
    var plain = new HeightGrid(801, 3, new float[801 * 3]);
    Terrain moon =
        new Terrain(
            "",
            plain,
            Placement.even(801, 3, 10, 10),
            Optional.of(new LocalFrame(new Place(0, 0), Body.shaped(1_737_400, 0))));
    Viewshed seen = Viewshed.from(moon, new MapPoint(-4000, 0), 2, share -> {});

    // The horizon is at the root of 2 R h: 2,636 m.
    assertThat(seen.cells().contains(260, 1)).isTrue();
    assertThat(seen.cells().contains(268, 1)).isFalse();
    int low =
        new HeightTint(
                new Terrain(
                    "",
                    new HeightGrid(2, 1, new float[] {-4000, 0}),
                    Placement.even(2, 1, 10, 10),
                    moon.frame()))
            .colourAt(-3000);
    assertThat(low & 0xff).as("blue").isLessThan(low >> 8 & 0xff);
  }

  @Test
  void aPolarCapIsWholeAcrossItsSeam() throws IOException {
    // A plane that rises 1 m in 100 towards longitude 0.
    int[][] cap =
        Writers.grid(
            360,
            50,
            (column, row) ->
                (int)
                    Math.round(
                        3000 + (49.5 - row) * 11.17 * Math.cos(Math.toRadians(column - 179.5))));
    String grid =
        Writers.asciiGrid(cap, -180, -90, 1).replaceFirst("(?i)cellsize.*", "dx 1\ndy 0.01");
    OpenedTerrain opened =
        Grids.read(
            ReadOptions.DEFAULTS.withCoordinateSystem("EPSG:4326"),
            Files.writeString(folder.resolve("cap.asc"), grid));

    for (double longitude : new double[] {0, 10, 90, 179.9, -179.9, -100}) {
      assertThat(Grids.heightAt(opened, -89.7, longitude))
          .isCloseTo(3000 + 335.1 * Math.cos(Math.toRadians(longitude)), within(1.0));
    }
  }

  @ParameterizedTest
  @CsvSource({"-180, 178, -178, 358", "0, -2, 2, 358", "0, 178, -178, 178"})
  void anAreaMayCrossTheEdgeOfAGridOfTheWholeGlobe(
      int firstLongitude, double west, double east, int firstColumn) throws IOException {
    Path world =
        Files.writeString(
            folder.resolve("world.asc"),
            Writers.asciiGrid(
                Writers.grid(360, 2, (column, row) -> column), firstLongitude, 10, 1));
    OpenedTerrain opened =
        Grids.read(
            ReadOptions.DEFAULTS
                .withCoordinateSystem("EPSG:4326")
                .withArea(new ReadArea.Bounds(west, 10, east, 12)),
            world);

    assertThat(Grids.heights(opened)[0])
        .containsExactly(
            firstColumn, firstColumn + 1, (firstColumn + 2) % 360, (firstColumn + 3) % 360);
    assertThat(Grids.metresOff(opened, 3, 0, 11.5, east - 0.5)).isLessThan(100);
  }
}
