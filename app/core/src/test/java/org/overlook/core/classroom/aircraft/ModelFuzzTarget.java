package org.overlook.core.classroom.aircraft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.overlook.vrml.Bounds;

/** What Jazzer feeds. Any exception but a refusal is a finding. */
public enum ModelFuzzTarget {
  VRML,
  /**
   * The input is a packed model's body before compression, since few mutations would survive zlib.
   */
  PACKED;

  private static ModelFuzzTarget chosen;
  private static Path folder;

  public static void fuzzerInitialize(String[] arguments) {
    chosen = valueOf(arguments[0]);
    folder = Path.of(arguments[1]);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    chosen.accepts(input, folder);
  }

  boolean accepts(byte[] input, Path scratch) throws IOException {
    Path file = Files.write(scratch.resolve("input.wrl"), input);
    AircraftModel model;
    try {
      model =
          this == VRML ? AircraftModel.read(file).model() : AircraftModel.unpack(packAround(input));
    } catch (IOException refusal) {
      return false;
    }
    if (!(Bounds.of(model.parts()).longestSide() < AircraftModel.SIZE_METRES + 0.01)) {
      throw new AssertionError("A model was accepted that does not fit");
    }
    return true;
  }

  /** Sound inputs to start from. It leaves in the folder a picture that one of them names. */
  List<byte[]> seeds(Path scratch) throws IOException {
    byte[] packed = Models.bytes(Models.noisy(scratch, 2, 1));
    if (this == PACKED) {
      try (InputStream body =
          new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1))) {
        return List.of(body.readAllBytes());
      }
    }
    String faces =
        """
        #VRML V2.0 utf8
        DEF S Script { field SFNode me USE S url "a" } ROUTE S.a TO S.b
        LOD { level Switch { whichChoice 0 choice DEF A Shape { geometry IndexedFaceSet {
          coord Coordinate { point [ 0 0 0, 1 0 0, 1 1 0, 0 1 1 ] } coordIndex [ 0 1 2 3 -1 ]
          color Color { color [ 1 0 0 ] } colorPerVertex FALSE creaseAngle 1 solid FALSE } } } }
        Billboard { children [ USE A Inline { url "own.wrl" } Shape { geometry Cone {} } ] }
        Shape { geometry ElevationGrid { xDimension 2 zDimension 2 height [ 0 1 2 3 ] } }
        """;
    try (InputStream glider = AircraftModel.class.getResourceAsStream("glider.wrl")) {
      return List.of(
          faces.getBytes(UTF_8),
          Files.readAllBytes(scratch.resolve("own.wrl")),
          glider.readAllBytes());
    }
  }

  private static byte[] packAround(byte[] body) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(1);
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(body);
    }
    return packed.toByteArray();
  }
}
