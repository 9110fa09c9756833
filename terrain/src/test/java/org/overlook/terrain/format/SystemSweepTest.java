package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.terrain.geo.MapPoint;

/**
 * Hundreds of the EPSG's systems, each as GDAL writes it three ways; see
 * terrain/tools/sweep-systems.py.
 */
@Tag("long")
class SystemSweepTest {
  private static final String NATIONAL_GRIDS =
      "27700 2157 29903 2154 27572 28992 31370 2056 21781 31287 31290 31467 5514 5513 2065 8353 2180 23700 3844 2100 3763 20790"
          + " 3003 3006 3021 2393 2039 6991 28193 2193 27200 5174 5186 2048 22275 29873 3375 2314 30200 3414 2326 2169 6677 2953 20351 2021 2000";

  /** GDAL 3.6 puts the EPSG's own worked example of this one 745 m out. */
  private static final String GDAL_IS_WRONG = "31300";

  private static final double LEAST_METRES = 2;

  @TempDir private Path folder;

  @Test
  void eachIsPlacedWithinItsDatumsAccuracyOrNotAtAll() throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "/usr/bin/python3",
                "tools/sweep-systems.py",
                folder.toString(),
                System.getProperty("sweep.every", "20")));
    command.addAll(List.of(NATIONAL_GRIDS.split(" ")));
    List<String> rows =
        new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .inputReader()
            .lines()
            .filter(it -> !it.startsWith(GDAL_IS_WRONG))
            .toList();
    List<String> misplaced = new ArrayList<>();
    List<String> unplaced = new ArrayList<>();

    for (String row : rows) {
      String[] cells = row.split("\t");
      OpenedTerrain opened = TerrainFiles.read(folder.resolve(cells[0]));
      if (opened.terrain().frame().isEmpty()) {
        unplaced.add(cells[0]);
        continue;
      }
      double metres =
          Grids.onMap(opened, Double.parseDouble(cells[1]), Double.parseDouble(cells[2]))
              .distanceTo(new MapPoint(0, 0));
      // Two shifts that are each within the accuracy may be twice that apart.
      if (metres > Math.max(LEAST_METRES, 2 * Double.parseDouble(cells[3]))) {
        misplaced.add(cells[0] + " is " + Math.round(metres) + " m out");
      }
    }

    assertThat(rows).hasSizeGreaterThan(900);
    assertThat(misplaced).isEmpty();
    assertThat(unplaced).hasSizeLessThan(rows.size() / 40);
  }
}
