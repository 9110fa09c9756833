package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlayCommandTest {
  @TempDir Path folder;

  private static JsonNode json(String... arguments) throws IOException {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    assertThat(status).as(err::toString).isZero();
    return new ObjectMapper().readTree(out.toString());
  }

  @Test
  void listsEachKindWithEveryKey() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("a.csv"),
            """
            WKT,name,colour,notes
            POINT (1 2),Vent,red,Warm
            "LINESTRING (3 4, 5 6)",Fault,,
            "POLYGON ((7 8, 9 8, 9 9, 7 8))",Flow,#0af,
            POINT (1),Slip,,
            """);

    assertThat(json("overlay", table.toString(), "--json"))
        .isEqualTo(
            new ObjectMapper()
                .readTree(
                    """
                    {"features": [
                      {"name": "Vent", "kind": "point", "lat": 2.0, "lon": 1.0, "colour": "#ff0000", "description": "Warm"},
                      {"name": "Fault", "kind": "line", "lat": 4.0, "lon": 3.0, "colour": null, "description": ""},
                      {"name": "Flow", "kind": "polygon", "lat": 8.0, "lon": 7.0, "colour": "#00aaff", "description": ""}],
                     "warnings": ["Left out 1 row with a shape in WKT that cannot be read: row 5, “POINT (1), Slip”."]}
                    """));
  }

  /** The British National Grid puts Ben Nevis at 216666, 771288. */
  @Test
  void theTerrainGivesTheSystemOfEastingsAndNorthings() throws IOException {
    Path grid =
        Files.writeString(
            folder.resolve("ben.asc"),
            "ncols 2\nnrows 2\nxllcenter 216600\nyllcenter 771200\ncellsize 100\n1300 1310\n1320 1330\n");
    Path table =
        Files.writeString(folder.resolve("a.csv"), "Stop,Easting,Northing\nTop,216666,771288");

    JsonNode overlay =
        json(
            "overlay",
            table.toString(),
            "--terrain",
            grid.toString(),
            "--crs",
            "EPSG:27700",
            "--json");

    assertThat(overlay.at("/features/0/lat").asDouble()).isCloseTo(56.7969, within(2e-4));
    assertThat(overlay.at("/features/0/lon").asDouble()).isCloseTo(-5.0036, within(2e-4));
    assertThat(overlay.at("/warnings/0").asText()).contains("EPSG:27700", "assumed");
  }
}
