package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a grid that rises 10 m for every 10 m east, where zone 10's middle meets the equator. */
class InfoAndProbeTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;
  private String ramp;

  @BeforeEach
  void writeRamp() throws IOException {
    String grid =
        """
        ncols 4
        nrows 3
        xllcenter 499990
        yllcenter -10
        cellsize 10
        nodata_value -1
        1000 1010 1020 1030
        1000 1010 1020 -1
        1000 1010 1020 1030
        """;
    ramp = Files.writeString(folder.resolve("ramp.asc"), grid).toString();
  }

  private int run(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }

  private JsonNode json(String... arguments) throws IOException {
    assertThat(run(arguments)).as(err::toString).isZero();
    return new ObjectMapper().readTree(out.toString());
  }

  @Test
  void infoGivesEveryKey() throws IOException {
    assertThat(((ObjectNode) json("info", ramp, "--json")).<JsonNode>without("likelySystems"))
        .isEqualTo(
            new ObjectMapper()
                .readTree(
                    """
                    {"format": "Esri ASCII grid", "columns": 4, "rows": 3, "validCells": 11,
                     "minMetres": 1000.0, "maxMetres": 1030.0, "meanMetres": 1013.636,
                     "cellXMetres": 10.0, "cellYMetres": 10.0, "crs": "none", "body": "the Earth",
                     "warnings":
                     ["The file has no coordinate system, so it opens unplaced, with its cells taken to be in metres."]}
                    """));
  }

  @Test
  void aGridWithNoSystemIsOfferedSome() throws IOException {
    assertThat(json("info", ramp, "--json").get("likelySystems").toString()).contains("UTM zone");
  }

  @Test
  void flagsCorrectTheFile() throws IOException {
    JsonNode info =
        json("info", ramp, "--json", "--height-unit=ft", "--void=none", "--crs=EPSG:32610");

    assertThat(info.get("validCells").asInt()).isEqualTo(12);
    assertThat(info.get("maxMetres").asDouble()).isEqualTo(313.944);
    assertThat(info.get("crs").asText()).contains("UTM zone 10N");
    assertThat(info.get("warnings")).isEmpty();
  }

  @Test
  void asTextInfoGivesFeetTooAndWarnsApartWithTheFlagToUse() {
    assertThat(run("info", ramp)).isZero();

    assertThat(out.toString())
        .contains("1,000.0 to 1,030.0 m (3,281 to 3,379 ft)")
        .doesNotContain("Warning");
    assertThat(err.toString()).contains("Warning", "(--crs)");
  }

  @Test
  void bundledTerrainIsATargetToo() throws IOException {
    assertThat(json("info", "jacksboro-fault", "--json").get("maxMetres").asInt()).isEqualTo(1076);
  }

  @Test
  void probeGivesHeightSlopeAndAspect() throws IOException {
    JsonNode probe = json("probe", ramp, "--crs=32610", "--at=0,-123", "--json");

    assertThat(probe.get("elevationMetres").asDouble()).isEqualTo(1010);
    // On its middle meridian, UTM shrinks lengths to 0.9996.
    assertThat(probe.get("slopeDegrees").asDouble())
        .isCloseTo(Math.toDegrees(Math.atan(0.9996)), within(0.001));
    assertThat(probe.get("aspectDegrees").asDouble()).isEqualTo(270);
  }

  @Test
  void aVoidHasNoFigures() throws IOException {
    assertThat(json("probe", ramp, "--crs=32610", "--at=0,-122.99982", "--json"))
        .hasSize(3)
        .allMatch(JsonNode::isNull);
  }

  @Test
  void aLargeFileIsProbedAtFullResolution() throws IOException {
    int side = 4100;
    ByteBuffer level =
        ByteBuffer.allocate(2 * side * side).putShort(2 * (1000 * side + 3000), (short) 400);
    Files.writeString(
        folder.resolve("spike.hdr"),
        "NCOLS 4100\nNROWS 4100\nNBITS 16\nBYTEORDER M\nULXMAP 10\nULYMAP 47\nXDIM 0.0001\nYDIM 0.0001");
    Path spike = Files.write(folder.resolve("spike.bil"), level.array());

    JsonNode probe = json("probe", spike.toString(), "--at=46.9,10.3", "--json");

    assertThat(probe.get("elevationMetres").asDouble()).isCloseTo(400, within(0.01));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "probe RAMP --at=0,-123 | 1 | ramp.asc has no coordinate system",
        "probe RAMP --at=0,123 --crs=32610 | 1 | is outside",
        "info lost.tif | 1 | lost.tif was not found",
        "info jacksboro-fault --void=0 | 1 | ships with Overlook",
        "info RAMP --height-unit=cubits | 2 | use m, ft",
        "info RAMP --area=1,2,0,3 | 2 | WEST,SOUTH,EAST,NORTH",
        "probe RAMP | 2 | --at",
      })
  void aMistakeGetsAMessageAndAStatus(String line, int status, String words) {
    String[] arguments =
        Stream.of(line.split(" ")).map(word -> word.replace("RAMP", ramp)).toArray(String[]::new);

    assertThat(run(arguments)).isEqualTo(status);
    assertThat(err.toString()).contains(words).doesNotContain("Exception");
    assertThat(out.toString()).isEmpty();
  }
}
