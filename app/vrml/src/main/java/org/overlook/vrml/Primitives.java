package org.overlook.vrml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Box, Cone, Cylinder and Sphere, with the texture mappings of the specification. */
final class Primitives {
  private static final int SIDES = 16;
  private static final int BANDS = 8;

  /** A circle about the y axis, whose normal leans {@code up} for each unit {@code out}. */
  private record Ring(double radius, double y, double out, double up, double t) {
    Corner corner(int side) {
      Vec outwards = outwards(side);
      return new Corner(
          outwards.times(radius).plus(Vec.Y.times(y)),
          outwards.times(out).plus(Vec.Y.times(up)).unit(),
          (float) side / SIDES,
          (float) t,
          Corner.UNCOLOURED);
    }
  }

  private Primitives() {}

  static List<Triangle> box(NodeInstance nodeInstance, ReadBudget budget) throws VrmlException {
    Matrix size = Matrix.scale(nodeInstance.vec("size", 2).times(0.5));
    FaceList faceList = new FaceList(budget);
    for (Vec axis : List.of(Vec.X, Vec.Y, Vec.Z)) {
      for (Vec out : List.of(axis, axis.times(-1))) {
        Vec up = out.y() == 0 ? Vec.Y : Vec.Z.times(-out.y());
        List<Corner> corners = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
          int s = (i + 1) / 2 % 2;
          int t = i / 2;
          Vec point = out.plus(up.cross(out).times(2 * s - 1)).plus(up.times(2 * t - 1));
          corners.add(new Corner(size.point(point), out, s, t, Corner.UNCOLOURED));
        }
        faceList.add(corners);
      }
    }
    return faceList.triangles(0);
  }

  static List<Triangle> sphere(NodeInstance nodeInstance, ReadBudget budget) throws VrmlException {
    double radius = nodeInstance.number("radius", 1);
    IntFunction<Ring> ring =
        band -> {
          double out = band % BANDS == 0 ? 0 : Math.sin(Math.PI * band / BANDS);
          double up = -Math.cos(Math.PI * band / BANDS);
          return new Ring(radius * out, radius * up, out, up, (double) band / BANDS);
        };
    FaceList faceList = new FaceList(budget);
    for (int band = 0; band < BANDS; band++) {
      wall(faceList, ring.apply(band), ring.apply(band + 1));
    }
    return faceList.triangles(0);
  }

  static List<Triangle> cylinder(NodeInstance nodeInstance, ReadBudget budget)
      throws VrmlException {
    double radius = nodeInstance.number("radius", 1);
    return frustum(nodeInstance, radius, radius, budget);
  }

  static List<Triangle> cone(NodeInstance nodeInstance, ReadBudget budget) throws VrmlException {
    return frustum(nodeInstance, nodeInstance.number("bottomRadius", 1), 0, budget);
  }

  private static List<Triangle> frustum(
      NodeInstance nodeInstance, double below, double above, ReadBudget budget)
      throws VrmlException {
    double height = nodeInstance.number("height", 2);
    Ring bottom = new Ring(below, -height / 2, height, below - above, 0);
    Ring top = new Ring(above, height / 2, height, below - above, 1);
    FaceList faceList = new FaceList(budget);
    if (nodeInstance.flag("side", true)) {
      wall(faceList, bottom, top);
    }
    if (nodeInstance.flag("bottom", true)) {
      cap(faceList, bottom, -1);
    }
    if (above > 0 && nodeInstance.flag("top", true)) {
      cap(faceList, top, 1);
    }
    return faceList.triangles(0);
  }

  private static void wall(FaceList faceList, Ring low, Ring high) throws VrmlException {
    for (int side = 0; side < SIDES; side++) {
      if (low.radius() > 0) {
        faceList.add(List.of(low.corner(side), low.corner(side + 1), high.corner(side + 1)));
      }
      if (high.radius() > 0) {
        faceList.add(List.of(low.corner(side), high.corner(side + 1), high.corner(side)));
      }
    }
  }

  private static void cap(FaceList faceList, Ring rim, int facing) throws VrmlException {
    List<Corner> corners = new ArrayList<>();
    for (int i = 0; i < SIDES; i++) {
      Vec outwards = outwards(facing * i);
      corners.add(
          new Corner(
              rim.corner(facing * i).point(),
              Vec.Y.times(facing),
              (float) (1 + outwards.x()) / 2,
              (float) (1 - facing * outwards.z()) / 2,
              Corner.UNCOLOURED));
    }
    faceList.add(corners);
  }

  /** From the back, anticlockwise as seen from above. */
  private static Vec outwards(int side) {
    double angle = 2 * Math.PI * Math.floorMod(side, SIDES) / SIDES;
    return new Vec(-Math.sin(angle), 0, -Math.cos(angle));
  }
}
