package org.overlook.vrml;

import java.util.List;
import java.util.stream.Stream;

/** The triangles that share one material, and so can be drawn at once. */
public record MeshPart(SurfaceMaterial surfaceMaterial, List<Triangle> triangles) {
  public MeshPart {
    triangles = List.copyOf(triangles);
  }

  public MeshPart moved(Matrix by) {
    return new MeshPart(surfaceMaterial, triangles.stream().map(by::apply).toList());
  }

  public Stream<Vec> points() {
    return triangles.stream().flatMap(triangle -> triangle.corners().stream()).map(Corner::point);
  }
}
