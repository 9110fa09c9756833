package org.overlook.terrain.overlay.read;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.OverlayLimits;

/**
 * Reads the .shp of a shapefile, as Esri's Shapefile Technical Description (1998) lays it out. Its
 * records are read in order, so the .shx is not needed. Heights and measures are dropped.
 */
final class ShapefileReader {
  private static final int HEADER_BYTES = 100;
  private static final int RECORD_HEADER_BYTES = 8;
  private static final int LENGTH_OFFSET = 24;
  private static final int BOX_BYTES = 32;
  private static final int POINT_BYTES = 16;

  private final PositionTransform positionTransform;
  private final FeatureCollector found;

  private ShapefileReader(PositionTransform positionTransform, FeatureCollector found) {
    this.positionTransform = positionTransform;
    this.found = found;
  }

  /** The file code is 9994, big-endian; and the version, at byte 28, is 1000, little-endian. */
  static boolean matches(String signature) {
    return signature.startsWith("\0\0'\n") && signature.startsWith("\u00e8\3\0\0", 28);
  }

  static void read(InputFile file, FeatureCollector found) throws IOException {
    ByteBuffer shp = ByteBuffer.wrap(Files.readAllBytes(file.path()));
    // Lengths are in 16-bit words.
    long end = shp.limit() < HEADER_BYTES ? HEADER_BYTES : 2L * shp.getInt(LENGTH_OFFSET);
    if (end > shp.limit()) {
      throw UnreadableFileException.cutShort("before its last shape");
    }
    var reader = new ShapefileReader(PositionTransform.in(found.prjOf(file), found), found);
    try (DbfTable table = DbfTable.beside(file, found)) {
      int at = HEADER_BYTES;
      for (int count = 1; at + RECORD_HEADER_BYTES <= end; count++) {
        found.checkCancelled();
        OverlayLimits.check(count, OverlayLimits.MOST_FEATURES, "features");
        long length = 2L * shp.getInt(at + Integer.BYTES);
        at += RECORD_HEADER_BYTES;
        if (length < Integer.BYTES || at + length > end) {
          throw UnreadableFileException.damaged("shape " + count + " has an impossible length");
        }
        ByteBuffer content = shp.slice(at, (int) length).order(ByteOrder.LITTLE_ENDIAN);
        at += (int) length;
        Optional<List<String>> values = table.nextRow();
        if (values.isPresent()) {
          reader.feature(content, table.featureAttributes(), values.get());
        }
      }
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw UnreadableFileException.damaged("a shape in it is incomplete");
    }
  }

  private void feature(ByteBuffer content, FeatureAttributes featureAttributes, List<String> values)
      throws UnreadableFileException {
    var geometryBuilder = new GeometryBuilder();
    // Each kind has a plain type, one with heights (+10) and one with measures (+20).
    switch (content.getInt()) {
      case 0 -> {}
      case 1, 11, 21 -> geometryBuilder.points(positionTransform.places(points(content, 1)));
      case 8, 18, 28 ->
          geometryBuilder.points(
              positionTransform.places(points(afterBox(content), content.getInt())));
      case 3, 13, 23 -> {
        for (Coordinate[] part : parts(content)) {
          geometryBuilder.line(positionTransform.places(part));
        }
      }
      case 5, 15, 25 -> {
        for (List<Coordinate[]> polygon : RingNesting.polygons(parts(content), found)) {
          List<List<Place>> rings = new ArrayList<>();
          for (Coordinate[] ring : polygon) {
            rings.add(positionTransform.places(ring));
          }
          geometryBuilder.polygon(rings);
        }
      }
      default -> {
        found.leaveOut(Omission.UNUSUAL_SHAPE, 1);
        return;
      }
    }
    found.add(featureAttributes, values, geometryBuilder.featureGeometry());
  }

  private static ByteBuffer afterBox(ByteBuffer content) {
    return content.position(content.position() + BOX_BYTES);
  }

  private static List<Coordinate[]> parts(ByteBuffer content) throws UnreadableFileException {
    int partCount = afterBox(content).getInt();
    int pointCount = content.getInt();
    int[] starts = new int[checked(partCount, Integer.BYTES, content)];
    Arrays.setAll(starts, i -> content.getInt());
    Coordinate[] points = points(content, pointCount);
    List<Coordinate[]> parts = new ArrayList<>();
    for (int i = 0; i < starts.length; i++) {
      int end = i + 1 < starts.length ? starts[i + 1] : points.length;
      if (starts[i] < 0 || starts[i] > end || end > points.length) {
        throw UnreadableFileException.damaged("the parts of a shape are out of order");
      }
      parts.add(Arrays.copyOfRange(points, starts[i], end));
    }
    return parts;
  }

  private static Coordinate[] points(ByteBuffer content, int count) throws UnreadableFileException {
    Coordinate[] points = new Coordinate[checked(count, POINT_BYTES, content)];
    Arrays.setAll(points, i -> new Coordinate(content.getDouble(), content.getDouble()));
    return points;
  }

  private static int checked(int count, int bytesEach, ByteBuffer content)
      throws UnreadableFileException {
    if (count < 0 || count > content.remaining() / bytesEach) {
      throw UnreadableFileException.damaged("a shape in it is incomplete");
    }
    OverlayLimits.check(count, OverlayLimits.MOST_VERTICES, "vertices");
    return count;
  }
}
