package org.overlook.core.classroom.aircraft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.overlook.vrml.Corner;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.Triangle;
import org.overlook.vrml.Vec;

/** Simplifies a model by merging the corners in each cell of a grid, as coarse as need be. */
final class MeshSimplifier {
  private static final double FINEST_CELL_METRES = AircraftModel.SIZE_METRES / 400;
  private static final double COARSER = 1.15;

  private MeshSimplifier() {}

  static int count(List<MeshPart> parts) {
    return parts.stream().mapToInt(part -> part.triangles().size()).sum();
  }

  /** Simplifies parts, which must be centred, to at most so many triangles. */
  static List<MeshPart> within(int mostTriangles, List<MeshPart> parts) {
    List<MeshPart> left = parts;
    double cell = FINEST_CELL_METRES;
    while (count(left) > mostTriangles) {
      left = merged(left, cell);
      // The count falls with the square of the cell at most, so this does not overshoot.
      cell *= Math.max(COARSER, 0.8 * Math.sqrt((double) count(left) / mostTriangles));
    }
    return left;
  }

  private static List<MeshPart> merged(List<MeshPart> parts, double cellMetres) {
    // A cell's outermost corner stands for the rest, so that the outline does not shrink.
    Map<Integer, Vec> outermost = new HashMap<>();
    BinaryOperator<Vec> outer = BinaryOperator.maxBy(Comparator.comparingDouble(Vec::length));
    parts.stream()
        .flatMap(MeshPart::points)
        .forEach(point -> outermost.merge(cell(point, cellMetres), point, outer));
    UnaryOperator<Corner> merge =
        corner ->
            corner.at(
                outermost.getOrDefault(cell(corner.point(), cellMetres), corner.point()),
                corner.normal());
    Set<Set<List<Vec>>> seen = new HashSet<>();
    List<MeshPart> merged = new ArrayList<>();
    for (MeshPart part : parts) {
      List<Triangle> kept = new ArrayList<>();
      for (Triangle triangle : part.triangles()) {
        Triangle moved = facingOut(triangle.map(merge));
        if (moved.area() > 0 && seen.add(edges(moved))) {
          kept.add(moved);
        }
      }
      if (!kept.isEmpty()) {
        merged.add(new MeshPart(part.surfaceMaterial(), kept));
      }
    }
    return merged;
  }

  /**
   * A triangle's directed edges, which are equal only for triangles with the same corners and
   * facing.
   */
  private static Set<List<Vec>> edges(Triangle triangle) {
    Vec a = triangle.a().point();
    Vec b = triangle.b().point();
    Vec c = triangle.c().point();
    return Set.of(List.of(a, b), List.of(b, c), List.of(c, a));
  }

  /** Merging can fold a triangle over. Its corners' normals still say which side is outside. */
  private static Triangle facingOut(Triangle it) {
    Vec front = it.b().point().minus(it.a().point()).cross(it.c().point().minus(it.a().point()));
    Vec outside = it.a().normal().plus(it.b().normal()).plus(it.c().normal());
    return front.dot(outside) < 0 ? new Triangle(it.a(), it.c(), it.b()) : it;
  }

  /**
   * Numbers the cell that holds a point. The numbers are unique, since no model is 1,001 cells
   * across.
   */
  private static int cell(Vec point, double metres) {
    return (int)
        ((Math.rint(point.x() / metres) * 1001 + Math.rint(point.y() / metres)) * 1001
            + Math.rint(point.z() / metres));
  }
}
