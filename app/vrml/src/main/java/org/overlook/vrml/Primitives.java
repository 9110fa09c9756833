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

  static List<Triangle> box(Item item, Budget budget) throws VrmlException {
    Matrix size = Matrix.scale(item.vec("size", 2).times(0.5));
    Faces faces = new Faces(budget);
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
        faces.add(corners);
      }
    }
    return faces.triangles(0);
  }

  static List<Triangle> sphere(Item item, Budget budget) throws VrmlException {
    double radius = item.number("radius", 1);
    IntFunction<Ring> ring =
        band -> {
          double out = band % BANDS == 0 ? 0 : Math.sin(Math.PI * band / BANDS);
          double up = -Math.cos(Math.PI * band / BANDS);
          return new Ring(radius * out, radius * up, out, up, (double) band / BANDS);
        };
    Faces faces = new Faces(budget);
    for (int band = 0; band < BANDS; band++) {
      wall(faces, ring.apply(band), ring.apply(band + 1));
    }
    return faces.triangles(0);
  }

  static List<Triangle> cylinder(Item item, Budget budget) throws VrmlException {
    double radius = item.number("radius", 1);
    return frustum(item, radius, radius, budget);
  }

  static List<Triangle> cone(Item item, Budget budget) throws VrmlException {
    return frustum(item, item.number("bottomRadius", 1), 0, budget);
  }

  private static List<Triangle> frustum(Item item, double below, double above, Budget budget)
      throws VrmlException {
    double height = item.number("height", 2);
    Ring bottom = new Ring(below, -height / 2, height, below - above, 0);
    Ring top = new Ring(above, height / 2, height, below - above, 1);
    Faces faces = new Faces(budget);
    if (item.flag("side", true)) {
      wall(faces, bottom, top);
    }
    if (item.flag("bottom", true)) {
      cap(faces, bottom, -1);
    }
    if (above > 0 && item.flag("top", true)) {
      cap(faces, top, 1);
    }
    return faces.triangles(0);
  }

  private static void wall(Faces faces, Ring low, Ring high) throws VrmlException {
    for (int side = 0; side < SIDES; side++) {
      if (low.radius() > 0) {
        faces.add(List.of(low.corner(side), low.corner(side + 1), high.corner(side + 1)));
      }
      if (high.radius() > 0) {
        faces.add(List.of(low.corner(side), high.corner(side + 1), high.corner(side)));
      }
    }
  }

  private static void cap(Faces faces, Ring rim, int facing) throws VrmlException {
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
    faces.add(corners);
  }

  /** From the back, anticlockwise as seen from above. */
  private static Vec outwards(int side) {
    double angle = 2 * Math.PI * Math.floorMod(side, SIDES) / SIDES;
    return new Vec(-Math.sin(angle), 0, -Math.cos(angle));
  }
}
