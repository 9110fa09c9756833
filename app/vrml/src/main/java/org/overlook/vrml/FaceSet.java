package org.overlook.vrml;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** IndexedFaceSet, and ElevationGrid, which is one with its indices implied. */
final class FaceSet {
  /** Colours, normals or texture coordinates, and the indices that map corners to them. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Attribute(float[] values, int each, float[] indices, boolean perVertex) {
    /**
     * A corner's value. Empty if the list is too short, as exporters often leave it, so that the
     * model still loads.
     */
    Optional<Vec> at(int face, int corner, int point) {
      int place = perVertex ? corner : face;
      int index = place < indices.length ? (int) indices[place] : perVertex ? point : face;
      if (index < 0 || index >= values.length / each) {
        return Optional.empty();
      }
      return Optional.of(
          each == 3
              ? NodeInstance.vecAt(values, 3 * index)
              : new Vec(values[2 * index], values[2 * index + 1], 0));
    }
  }

  private FaceSet() {}

  static List<Triangle> indexed(NodeInstance nodeInstance, ReadBudget budget) throws VrmlException {
    float[] points = nodeInstance.listIn("coord", "point", 3);
    float[] indices = points.length == 0 ? points : nodeInstance.list("coordIndex", 1);
    return triangles(nodeInstance, points, indices, alongLongestSides(points), budget);
  }

  static List<Triangle> elevationGrid(NodeInstance nodeInstance, ReadBudget budget)
      throws VrmlException {
    int columns = (int) nodeInstance.number("xDimension", 0);
    int rows = (int) nodeInstance.number("zDimension", 0);
    float[] heights = nodeInstance.list("height", 1);
    if (columns < 2 || rows < 2) {
      return List.of();
    } else if ((long) columns * rows > heights.length) {
      throw nodeInstance.error("there are too few heights");
    }
    budget.checkRoomFor(ReadBudget.Limit.TRIANGLES, 2L * (columns - 1) * (rows - 1));
    float across = nodeInstance.number("xSpacing", 1);
    float along = nodeInstance.number("zSpacing", 1);
    float[] points = new float[3 * columns * rows];
    FloatBuffer indices = FloatBuffer.allocate(5 * (columns - 1) * (rows - 1));
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      points[3 * i] = across * (i % columns);
      points[3 * i + 1] = heights[i];
      points[3 * i + 2] = along * row;
      if (i % columns < columns - 1 && row < rows - 1) {
        indices.put(new float[] {i, i + columns, i + columns + 1, i + 1, -1});
      }
    }
    IntFunction<Vec> texels =
        i -> new Vec(i % columns / (columns - 1.0), Math.floorDiv(i, columns) / (rows - 1.0), 0);
    return triangles(nodeInstance, points, indices.array(), texels, budget);
  }

  private static List<Triangle> triangles(
      NodeInstance nodeInstance,
      float[] points,
      float[] indices,
      IntFunction<Vec> defaultTexel,
      ReadBudget budget)
      throws VrmlException {
    Attribute colours = attribute(nodeInstance, "color", "color", 3);
    Attribute normals = attribute(nodeInstance, "normal", "vector", 3);
    Attribute texels = attribute(nodeInstance, "texCoord", "point", 2);
    boolean anticlockwise = nodeInstance.flag("ccw", true);
    FaceList faceList = new FaceList(budget);
    List<Corner> polygon = new ArrayList<>();
    int face = 0;
    for (int corner = 0; corner <= indices.length; corner++) {
      int point = corner < indices.length ? (int) indices[corner] : -1;
      if (point >= points.length / 3) {
        throw nodeInstance.error("a face uses point " + point + " of " + points.length / 3);
      } else if (point >= 0) {
        budget.checkRoomFor(ReadBudget.Limit.TRIANGLES, polygon.size() - 1);
        budget.spend(ReadBudget.Limit.STEPS, 10);
        Vec texel = texels.at(face, corner, point).orElseGet(() -> defaultTexel.apply(point));
        polygon.add(
            new Corner(
                NodeInstance.vecAt(points, 3 * point),
                normals.at(face, corner, point).map(Vec::unit).orElse(Vec.ZERO),
                (float) texel.x(),
                (float) texel.y(),
                colours.at(face, corner, point).map(Appearance::rgb).orElse(Corner.UNCOLOURED)));
      } else if (!polygon.isEmpty()) {
        if (!anticlockwise) {
          Collections.reverse(polygon);
        }
        faceList.add(polygon);
        polygon = new ArrayList<>();
        face++;
      }
    }
    return faceList.triangles(nodeInstance.number("creaseAngle", 0));
  }

  private static Attribute attribute(NodeInstance nodeInstance, String name, String field, int each)
      throws VrmlException {
    return new Attribute(
        nodeInstance.listIn(name, field, each),
        each,
        nodeInstance.list(name + "Index", 1),
        nodeInstance.flag(name + "PerVertex", true));
  }

  /** The default mapping: s runs from 0 to 1 along the longest side, and t along the next. */
  private static IntFunction<Vec> alongLongestSides(float[] points) {
    Bounds box =
        Bounds.of(
            IntStream.range(0, points.length / 3).mapToObj(i -> NodeInstance.vecAt(points, 3 * i)));
    List<Vec> axes =
        Stream.of(Vec.X, Vec.Y, Vec.Z)
            .sorted(Comparator.comparingDouble(axis -> -axis.dot(box.size())))
            .toList();
    return i -> {
      Vec within = NodeInstance.vecAt(points, 3 * i).minus(box.low()).times(1 / box.longestSide());
      return new Vec(within.dot(axes.get(0)), within.dot(axes.get(1)), 0);
    };
  }
}
