package org.overlook.terrain.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterOutputStream;
import org.overlook.terrain.grid.Terrain;

/** What Jazzer feeds, for each parser. Any exception but a refusal is a finding. */
public enum FuzzTarget {
  USGS_DEM,
  GEOTIFF,
  DTED,
  ASCII_GRID,
  XYZ,
  PNG,
  NETCDF,
  /** The input is a .hdr, a zero byte, a .prj, a zero byte, and the values. */
  BINARY_GRID,
  /** Archives, and the .hgt tiles in them, whose only header is their name. */
  ARCHIVE,
  /** The input is a pack's body before compression, since few mutations would survive zlib. */
  PACK;

  /** A sound file may be large. One that ignores cancelling still trips Jazzer's time limit. */
  private static final long PATIENCE_NANOS = 500_000_000;

  private static final int PACK_PREFIX_BYTES = 5;
  private static FuzzTarget chosen;
  private static Path folder;

  public static void fuzzerInitialize(String[] arguments) {
    chosen = valueOf(arguments[0]);
    folder = Path.of(arguments[1]);
    TerrainFiles.warmUp();
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    chosen.accepts(input, folder);
  }

  boolean accepts(byte[] input, Path scratch) throws IOException {
    long start = System.nanoTime();
    var patient =
        new Progress() {
          @Override
          public void report(double fraction) {}

          @Override
          public boolean isCancelled() {
            return System.nanoTime() - start > PATIENCE_NANOS;
          }
        };
    try {
      Terrain terrain =
          this == PACK
              ? TerrainPack.unpack(packAround(input))
              : TerrainFiles.read(List.of(save(input, scratch)), ReadOptions.DEFAULTS, patient)
                  .terrain();
      if (!Double.isFinite(terrain.spanMetres() + terrain.heights().summary().meanMetres())) {
        throw new AssertionError("A terrain was accepted with no size or no heights");
      }
      return true;
    } catch (TerrainFileException | CancellationException e) {
      return e instanceof CancellationException;
    }
  }

  private Path save(byte[] input, Path scratch) throws IOException {
    if (this != BINARY_GRID) {
      return Files.write(scratch.resolve(this == XYZ ? "input.xyz" : "input"), input);
    }
    String[] parts = (new String(input, StandardCharsets.ISO_8859_1) + "\0\0").split("\0", 3);
    Files.writeString(scratch.resolve("input.hdr"), parts[0], StandardCharsets.ISO_8859_1);
    Files.writeString(scratch.resolve("input.prj"), parts[1], StandardCharsets.ISO_8859_1);
    return Files.writeString(scratch.resolve("input.bil"), parts[2], StandardCharsets.ISO_8859_1);
  }

  private static byte[] packAround(byte[] body) throws IOException {
    var pack = new ByteArrayOutputStream();
    pack.write(Writers.bytes("OVTP\1"));
    try (var out = new DeflaterOutputStream(pack)) {
      out.write(body);
    }
    return pack.toByteArray();
  }

  /** Sound inputs to start from. */
  List<byte[]> seeds() throws IOException {
    int[][] ground = Writers.ground(5, 5, 1);
    byte[] hgt = Writers.hgt(Writers.grid(121, 121, (column, row) -> column));
    List<String> dem = Writers.demRecords(ground, 560_010, 5_110_020);
    byte[] ascii = Writers.bytes(Writers.asciiGrid(ground, -105.5, 40.25, 0.001));
    return switch (this) {
      case USGS_DEM ->
          List.of(
              Writers.bytes(Writers.padded(dem, 1024, "")),
              Writers.bytes(Writers.padded(dem, 0, "\r\n")));
      case GEOTIFF -> Fixtures.allEndingWith(".tif");
      case XYZ -> List.of(Writers.bytes("x,y,z\n10,20,1\n40,20,2\n10,50,3\n40,50,4\n"));
      case PNG -> Fixtures.allEndingWith(".png");
      case NETCDF -> Fixtures.allEndingWith(".nc");
      case DTED -> List.of(Writers.dted(ground));
      case ASCII_GRID -> List.of(ascii, Fixtures.bytes("ascii.asc"));
      case BINARY_GRID ->
          List.of(
              binaryGrid(Files.readString(Fixtures.path("int16.prj"))),
              binaryGrid("Projection UTM\nZone 16\nDatum NAD27\nUnits METERS\nZunits FEET\n"),
              binaryGrid("Projection STATEPLANE\nFipszone 4100\nDatum NAD83\nUnits FEET\n"),
              binaryGrid(
                  "Projection ALBERS\nParameters\n29 30 0\n45 30 0\n-96 0 0\n23 0 0\n0.0\n0.0\n"));
      case ARCHIVE ->
          List.of(
              Writers.zip(Map.of("a/N10E010.hgt", hgt, "N10E011.hgt", hgt)),
              Writers.zip(Map.of("grid.asc.gz", Writers.gzip(ascii))),
              Writers.tar("S10W010.hgt", hgt),
              Writers.gzip(ascii));
      case PACK -> List.of(packBody());
    };
  }

  private static byte[] binaryGrid(String prj) throws IOException {
    var input = new ByteArrayOutputStream();
    input.write(Fixtures.bytes("int16.hdr"));
    input.write(Writers.bytes("\0" + prj + "\0"));
    input.write(Fixtures.bytes("int16.bil"));
    return input.toByteArray();
  }

  private static byte[] packBody() throws IOException {
    byte[] pack = TerrainPack.pack(TerrainFiles.read(Fixtures.path("scaled.tif")).terrain());
    var body = new ByteArrayOutputStream();
    try (var out = new InflaterOutputStream(body)) {
      out.write(pack, PACK_PREFIX_BYTES, pack.length - PACK_PREFIX_BYTES);
    }
    return body.toByteArray();
  }
}
