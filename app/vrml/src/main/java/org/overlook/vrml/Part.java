package org.overlook.vrml;

import java.util.List;
import java.util.stream.Stream;

/** The triangles that have one finish, and so can be drawn at once. */
public record Part(Finish finish, List<Triangle> triangles) {
  public Part {
    triangles = List.copyOf(triangles);
  }

  public Part moved(Matrix by) {
    return new Part(finish, triangles.stream().map(by::apply).toList());
  }

  public Stream<Vec> points() {
    return triangles.stream().flatMap(triangle -> triangle.corners().stream()).map(Corner::point);
  }
}
