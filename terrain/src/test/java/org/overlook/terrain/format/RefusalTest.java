package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalTest {
  @TempDir Path folder;

  static Stream<Arguments> unreadable() throws IOException {
    String dem = Writers.dem(Writers.ground(2, 2, 1), 560_010, 5_110_020);
    return Stream.of(
        arguments("empty.tif", new byte[0], "is empty"),
        arguments("login.tif", Writers.bytes("<!DOCTYPE html>\n<html>"), "is a web page"),
        arguments(
            "rgb.tif",
            Tiffs.colour(BufferedImage.TYPE_INT_ARGB),
            "is a colour image, not elevation"),
        arguments(
            "map.tif",
            Tiffs.colour(BufferedImage.TYPE_BYTE_INDEXED),
            "is a colour image, not elevation"),
        arguments("lerc.tif", Tiffs.oneStrip(2, 2, 34_887, new byte[8]), "is compressed with LERC"),
        arguments(
            "huge.tif",
            Tiffs.oneStrip(100_000, 100_000, 1, new byte[8]),
            "claims 100,000 x 100,000 cells"),
        arguments(
            "strip.tif",
            Tiffs.oneStrip(20_000, 20_000, 5, new byte[8]),
            "keeps its heights in blocks of 20000 x 20000"),
        arguments("short.tif", Tiffs.oneStrip(300, 300, 1, new byte[8]), "is damaged"),
        arguments("noise.tif", Tiffs.oneStrip(2, 2, 8, new byte[8]), "is damaged"),
        arguments(
            "huge.dem",
            Writers.bytes(dem.substring(0, 858) + "999999" + dem.substring(864)),
            "claims 999,999 x 2 cells"),
        arguments(
            "tile.hgt",
            Writers.hgt(Writers.ground(121, 121, 1)),
            "is an SRTM tile, and only its original name"),
        arguments("alone.flt", new byte[16], "needs alone.hdr beside it"),
        arguments("alone.prj", Writers.bytes("EPSG:4326"), "only describes an elevation file"),
        arguments("ned.img", Writers.bytes("EHFA_HEADER_TAG"), "is an ERDAS Imagine file"),
        arguments("scan.laz", Writers.bytes("LASF"), "is a lidar point cloud"),
        arguments(
            "world.asc",
            Writers.bytes(Writers.asciiGrid(Writers.ground(3600, 2, 1), -180, 1, 0.1)),
            "covers too much of the globe"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("unreadable")
  void theMessageNamesTheFileAndTheCause(String name, byte[] content, String words) {
    assertThatThrownBy(() -> Grids.read(folder.resolve(name), content))
        .isInstanceOf(TerrainFileException.class)
        .hasMessageStartingWith(name + " " + words);
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> TerrainFiles.read(folder.resolve("lost.tif")))
        .hasMessageStartingWith("lost.tif was not found");
  }
}
