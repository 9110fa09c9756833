package org.overlook.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.launcher.Main;
import org.overlook.terrain.drape.DrapeBuilder;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

class DownloadCommandTest {
  @TempDir private Path folder;
  private ArcGisServer server;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void start() throws IOException {
    server = new ArcGisServer();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void boxIsSavedWithItsPictureBesideIt() throws IOException {
    int status = download("--bbox=-122.202,46.199,-122.198,46.201", "--drape=topo");

    assertThat(status).as(err.toString()).isZero();
    Path picture = folder.resolve("valley-topo.tif");
    assertThat(out.toString().lines()).containsExactly(file().toString(), picture.toString());
    Terrain terrain = TerrainFiles.read(file()).terrain();
    assertThat(terrain.heightAt(new MapPoint(0, 0)))
        .isCloseTo(ArcGisServer.metresAt(46.2, -122.2), within(0.01));
    assertThat(DrapeBuilder.read(picture, terrain, "", Progress.NONE).warnings()).isEmpty();
  }

  @Test
  void pastedPlaceGivesASquareAroundIt() throws IOException {
    assertThat(download("--at=46°12′N 122°12′W", "--km=3", "--cell=30")).isZero();

    Terrain terrain = TerrainFiles.read(file()).terrain();
    assertThat(
            terrain
                .frame()
                .orElseThrow()
                .toMap(new Place(46.2, -122.2))
                .distanceTo(new MapPoint(0, 0)))
        .isLessThan(1);
    assertThat(terrain.heights().columns()).isBetween(100, 101);
    assertThat(terrain.heights().rows()).isBetween(100, 101);
  }

  @Test
  void failureLeavesAnOlderFileAsItWas() throws IOException {
    Files.writeString(file(), "II*\0 an older TIFF");
    server.mishaps.add(ArcGisServer.error(400, "Invalid bbox."));

    assertThat(download("--bbox=-122.22,46.19,-122.18,46.21")).isEqualTo(1);

    assertThat(err.toString()).contains("Invalid bbox.").doesNotContain("Exception");
    assertThat(folder.toFile().list()).containsExactly("valley.tif");
    assertThat(file()).hasContent("II*\0 an older TIFF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"valley.tif", "valley-topo.tif"})
  void neitherFileReplacesAnotherKindUnlessForced(String name) throws IOException {
    String box = "--bbox=-122.202,46.199,-122.198,46.201";
    Path notes = Files.writeString(folder.resolve(name), "My notes");

    assertThat(download(box, "--drape=topo")).isOne();
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(notes).hasContent("My notes");

    assertThat(download(box, "--drape=topo", "--force")).as(err::toString).isZero();
    assertThat(download(box, "--drape=topo")).as("over its own output").isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--bbox=46.19,-122.22,46.21,-122.18",
        "--bbox=-122,46,-123,47",
        "--bbox=1,2,3",
        "--at=home",
        "--km=5",
        "--at=46,-122 --km=0",
        "--at=46,-122 --cell=0",
        "--at=46,-122 --bbox=-123,46,-122,47"
      })
  void wrongUsageAsksNothingOfTheService(String arguments) {
    assertThat(download(arguments.split(" ", -1))).isEqualTo(2);
    assertThat(server.requests).isEmpty();
  }

  private Path file() {
    return folder.resolve("valley.tif");
  }

  private int download(String... arguments) {
    Stream<String> fixed =
        Stream.of(
            "download",
            "--out=" + file(),
            "--service=" + server.elevation() + "/exportImage",
            "--drape-service=" + server.basemaps() + "/");
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(Stream.concat(fixed, Stream.of(arguments)).toArray(String[]::new));
  }
}
