package org.overlook.vrml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A cross-section swept along a spine. */
final class Extrusion {
  private Extrusion() {}

  static List<Triangle> triangles(NodeInstance nodeInstance, ReadBudget budget)
      throws VrmlException {
    float[] flat = nodeInstance.list("crossSection", 2, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1);
    float[] path = nodeInstance.list("spine", 3, 0, 0, 0, 0, 1, 0);
    if (flat.length < 4 || path.length < 6) {
      return List.of();
    }
    budget.checkRoomFor(
        ReadBudget.Limit.TRIANGLES, 2L * (flat.length / 2 - 1) * (path.length / 3 - 1));
    List<Vec> section =
        IntStream.range(0, flat.length / 2)
            .mapToObj(i -> new Vec(flat[2 * i], 0, flat[2 * i + 1]))
            .toList();
    List<Vec> spine =
        IntStream.range(0, path.length / 3).mapToObj(i -> NodeInstance.vecAt(path, 3 * i)).toList();
    List<Matrix> places = places(nodeInstance, spine);
    float[] s = shares(section);
    float[] t = shares(spine);
    boolean anticlockwise = nodeInstance.flag("ccw", true);
    FaceList faceList = new FaceList(budget);
    for (int i = 1; i < spine.size(); i++) {
      for (int j = 1; j < section.size(); j++) {
        List<Corner> quad = new ArrayList<>();
        for (int[] at : new int[][] {{i - 1, j - 1}, {i - 1, j}, {i, j}, {i, j - 1}}) {
          Vec point = places.get(at[0]).point(section.get(at[1]));
          quad.add(new Corner(point, Vec.ZERO, s[at[1]], t[at[0]], Corner.UNCOLOURED));
        }
        faceList.add(wound(quad, anticlockwise));
      }
    }
    if (nodeInstance.flag("beginCap", true)) {
      faceList.add(wound(cap(section, places.get(0)), !anticlockwise));
    }
    if (nodeInstance.flag("endCap", true)) {
      faceList.add(wound(cap(section, places.get(spine.size() - 1)), anticlockwise));
    }
    return faceList.triangles(nodeInstance.number("creaseAngle", 0));
  }

  private static List<Matrix> places(NodeInstance nodeInstance, List<Vec> spine)
      throws VrmlException {
    float[] scales = nodeInstance.list("scale", 2, 1, 1);
    float[] turns = nodeInstance.list("orientation", 4, 0, 0, 1, 0);
    List<Matrix> places = planes(spine);
    for (int i = 0; i < places.size(); i++) {
      int scale = Math.min(2 * i, scales.length - 2);
      int turn = Math.min(4 * i, turns.length - 4);
      places.set(
          i,
          places
              .get(i)
              .times(Matrix.rotation(NodeInstance.vecAt(turns, turn), turns[turn + 3]))
              .times(Matrix.scale(new Vec(scales[scale], 1, scales[scale + 1]))));
    }
    return places;
  }

  /** The specification's spine-aligned planes: y along the spine, and z across its bend. */
  private static List<Matrix> planes(List<Vec> spine) {
    int last = spine.size() - 1;
    boolean closed = isClosed(spine);
    List<Vec> tangents = new ArrayList<>();
    List<Vec> bends = new ArrayList<>();
    for (int i = 0; i <= last; i++) {
      Vec before = spine.get(i > 0 ? i - 1 : closed ? last - 1 : 0).minus(spine.get(i));
      Vec after = spine.get(i < last ? i + 1 : closed ? 1 : last).minus(spine.get(i));
      Vec bend = after.unit().cross(before.unit());
      tangents.add(after.minus(before).unit());
      bends.add(bend.length() < 1e-5 ? Vec.ZERO : bend.unit());
    }
    Vec y = first(tangents).orElse(Vec.Y);
    Vec tilt = Vec.Y.cross(y);
    Matrix straight =
        Matrix.rotation(tilt.equals(Vec.ZERO) ? Vec.X : tilt, Math.atan2(tilt.length(), y.y()));
    Vec z = first(bends).orElse(straight.z());
    List<Matrix> planes = new ArrayList<>();
    for (int i = 0; i <= last; i++) {
      Vec bend = bends.get(i);
      y = tangents.get(i).equals(Vec.ZERO) ? y : tangents.get(i);
      z = bend.equals(Vec.ZERO) ? z : bend.times(bend.dot(z) < 0 ? -1 : 1);
      planes.add(new Matrix(y.cross(z), y, z, spine.get(i)));
    }
    return planes;
  }

  private static List<Corner> cap(List<Vec> section, Matrix place) {
    Bounds box = Bounds.of(section.stream());
    List<Corner> corners = new ArrayList<>();
    for (Vec point : section.subList(0, section.size() - (isClosed(section) ? 1 : 0))) {
      Vec texel = point.minus(box.low()).times(1 / box.longestSide());
      corners.add(
          new Corner(
              place.point(point),
              Vec.ZERO,
              (float) texel.x(),
              (float) texel.z(),
              Corner.UNCOLOURED));
    }
    return corners;
  }

  /** How far along a line each of its points is, from 0 to 1. */
  private static float[] shares(List<Vec> line) {
    double[] lengths = new double[line.size()];
    for (int i = 1; i < lengths.length; i++) {
      lengths[i] = lengths[i - 1] + line.get(i).minus(line.get(i - 1)).length();
    }
    float[] shares = new float[lengths.length];
    for (int i = 0; i < shares.length; i++) {
      shares[i] = lengths[i] == 0 ? 0 : (float) (lengths[i] / lengths[lengths.length - 1]);
    }
    return shares;
  }

  private static boolean isClosed(List<Vec> line) {
    return line.size() > 2 && line.get(0).equals(line.get(line.size() - 1));
  }

  private static Optional<Vec> first(List<Vec> directions) {
    return directions.stream().filter(direction -> !direction.equals(Vec.ZERO)).findFirst();
  }

  private static List<Corner> wound(List<Corner> corners, boolean asGiven) {
    if (!asGiven) {
      Collections.reverse(corners);
    }
    return corners;
  }
}
