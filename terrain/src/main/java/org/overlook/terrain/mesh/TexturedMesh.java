package org.overlook.terrain.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.overlook.terrain.geo.Vector3;

/**
 * An indexed mesh of textured triangles, anticlockwise from outside. Each three entries of {@link
 * #corners} are the indices of one triangle's vertices.
 */
public final class TexturedMesh {
  private final Map<Vertex, Integer> indices = new HashMap<>();
  private final List<Vertex> vertices = new ArrayList<>();
  private final List<Integer> corners = new ArrayList<>();

  /** A point of the local frame, and its place in the texture. */
  public record Vertex(Vector3 point, float u, float v) {}

  public void addTriangle(Vertex a, Vertex b, Vertex c) {
    corners.add(indexOf(a));
    corners.add(indexOf(b));
    corners.add(indexOf(c));
  }

  public void addQuad(Vertex a, Vertex b, Vertex c, Vertex d) {
    addTriangle(a, b, c);
    addTriangle(a, c, d);
  }

  public List<Vertex> vertices() {
    return vertices;
  }

  public List<Integer> corners() {
    return corners;
  }

  public int triangles() {
    return corners.size() / 3;
  }

  private int indexOf(Vertex vertex) {
    Integer known = indices.putIfAbsent(vertex, vertices.size());
    if (known != null) {
      return known;
    }
    vertices.add(vertex);
    return vertices.size() - 1;
  }
}
