package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class XyzTest {
  @TempDir private Path folder;

  static Stream<Arguments> spellings() {
    return Stream.of(
        arguments("a.xyz", "", "%1$.4f %2$.4f %3$d\n", Locale.ROOT),
        arguments("a.csv", "\uFEFFX,Y,Z\r\n", "%1$.6f,%2$.6f,%3$d.0\r\n", Locale.ROOT),
        arguments(
            "a.csv",
            "Survey of May\n\nHeight (m);Latitude;Longitude\n",
            "%3$d,0;%2$.6f;%1$.6f\n;;\n",
            Locale.GERMANY),
        arguments(
            "a.csv",
            "Point ID,Latitude (°N),Longitude (°E),Ground Elevation m\n",
            "7,%2$.6f,%1$.6f,%3$d\n",
            Locale.ROOT),
        arguments("a.txt", "", "%2$.5f\t%1$.5f\t%3$d\n", Locale.ROOT),
        arguments("a.xyz", "# x y z\n", "  %1$.5f,  %2$.5f,  %3$d\n", Locale.ROOT),
        arguments(
            "a.csv",
            "\"id\",\"lon\",\"lat\",\"elevation\"\n",
            "7,\"%1$.6f\",\"%2$.6f\",%3$d\n",
            Locale.ROOT));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void aGridIsTheSameHoweverItsPointsAreWritten(
      String name, String heading, String line, Locale locale) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int cell = 1; cell < 40 * 30; cell++) {
      int row = cell / 40;
      lines.add(
          String.format(
              locale,
              line,
              -122.2 + cell % 40 / 1200.0,
              46.2 - row / 1200.0,
              Gdal.HILL[row][cell % 40]));
    }
    Collections.shuffle(lines, new Random(1));
    OpenedTerrain opened =
        TerrainFiles.read(
            Files.writeString(folder.resolve(name), heading + String.join("", lines)));

    assertThat(Grids.heights(opened))
        .isDeepEqualTo(
            Writers.grid(
                40,
                30,
                (column, row) -> column + row == 0 ? Writers.VOID : Gdal.HILL[row][column]));
    assertThat(Grids.metresOff(opened, 0, 0, 46.2, -122.2)).isLessThan(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Elevation (ft), 1000, 304.8",
    "z_US_survey_feet, 3937, 1200",
    "depth, 30, -30",
    "depth, -30, -30",
    "Depth (fathoms), 10, -18.288"
  })
  void aHeadingGivesTheUnitAndTheWayUp(String heading, int value, float metres) throws IOException {
    String points =
        "\"560,000\",\"5,100,000\",Z\n\"560,030\",\"5,100,000\",Z\n\"560,000\",\"5,100,030\",Z\n\"560,030\",\"5,100,030\",Z\n"
            .replace("Z", "" + value);

    assertThat(
            Grids.read(folder.resolve("a.csv"), "x,y," + heading + "\n" + points)
                .terrain()
                .heights()
                .at(0, 0))
        .isCloseTo(metres, within(0.001f));
  }

  @Test
  void scatteredPointsAreRefusedWithAdvice() {
    assertThatThrownBy(
            () ->
                Grids.read(
                    folder.resolve("a.xyz"),
                    "1.13 5.2 9\n2.71 7.9 8\n3.02 4.4 7\n9.55 1.01 6\n4.4 3.3 5\n"))
        .hasMessageContainingAll("a.xyz lists scattered points", "gdal_grid");
  }
}
