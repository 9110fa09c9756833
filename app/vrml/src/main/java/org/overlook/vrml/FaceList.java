package org.overlook.vrml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the polygons of one geometry node, and turns them into triangles. */
final class FaceList {
  private record Face(List<Corner> corners, Vec normal) {}

  private final List<Face> faces = new ArrayList<>();
  private final ReadBudget budget;

  FaceList(ReadBudget budget) {
    this.budget = budget;
  }

  /**
   * Adds a polygon, with its corners anticlockwise. A corner whose normal is zero is given one
   * later.
   */
  void add(List<Corner> corners) throws VrmlException {
    if (corners.size() >= 3) {
      budget.spend(ReadBudget.Limit.TRIANGLES, corners.size() - 2);
      Vec normal = EarClipper.normal(corners);
      if (!normal.equals(Vec.ZERO)) {
        faces.add(new Face(corners, normal));
      }
    }
  }

  /** Faces that meet at less than the crease angle are shaded as one smooth surface. */
  List<Triangle> triangles(double creaseRadians) throws VrmlException {
    Map<Vec, List<Vec>> meeting = new HashMap<>();
    if (creaseRadians > 0) {
      for (Face face : faces) {
        for (Corner corner : face.corners()) {
          meeting.computeIfAbsent(corner.point(), point -> new ArrayList<>()).add(face.normal());
        }
      }
    }
    double least = Math.cos(Math.min(Math.PI, creaseRadians));
    List<Triangle> triangles = new ArrayList<>();
    for (Face face : faces) {
      List<Corner> shaded = new ArrayList<>();
      for (Corner corner : face.corners()) {
        shaded.add(
            corner.normal().equals(Vec.ZERO)
                ? corner.at(
                    corner.point(),
                    blend(face.normal(), meeting.getOrDefault(corner.point(), List.of()), least))
                : corner);
      }
      triangles.addAll(EarClipper.clip(shaded, face.normal(), budget));
    }
    return triangles;
  }

  private Vec blend(Vec own, List<Vec> neighbours, double leastCosine) throws VrmlException {
    budget.spend(ReadBudget.Limit.STEPS, neighbours.size());
    Vec sum = Vec.ZERO;
    for (Vec other : neighbours) {
      sum = own.dot(other) > leastCosine ? sum.plus(other) : sum;
    }
    return sum.dot(own) > 1e-6 ? sum.unit() : own;
  }
}
