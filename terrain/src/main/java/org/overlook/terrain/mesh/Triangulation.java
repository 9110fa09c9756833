package org.overlook.terrain.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.overlook.terrain.mesh.Facet.Corner;
import org.overlook.terrain.mesh.Facet.Edge;
import org.overlook.terrain.mesh.FacetError.Miss;

/**
 * Approximates a chunk within a tolerance by few triangles, by greedy insertion (Garland and
 * Heckbert, 1995): the cell that the mesh misses by most becomes a corner of a Delaunay
 * triangulation, until none is missed by too much. Every cell is checked, so the tolerance is a
 * bound.
 */
final class Triangulation {
  private final FacetError facetError;
  private final int rows;
  private final Map<Facet, Miss> facets = new LinkedHashMap<>();
  private final Map<Edge, Facet> alongEdge = new HashMap<>();
  private final Queue<Miss> worstFirst =
      new PriorityQueue<>(Comparator.comparingDouble(miss -> -miss.metres()));

  Triangulation(Chunk chunk, FacetError facetError) {
    this.facetError = facetError;
    this.rows = chunk.height();
    Corner topLeft = new Corner(chunk.left(), chunk.top());
    Corner bottomRight = new Corner(chunk.right(), chunk.bottom());
    add(new Facet(topLeft, new Corner(chunk.left(), chunk.bottom()), bottomRight));
    add(new Facet(bottomRight, new Corner(chunk.right(), chunk.top()), topLeft));
    while (!worstFirst.isEmpty()) {
      Miss miss = worstFirst.remove();
      if (facets.containsKey(miss.facet())) {
        insert(miss.cell(), miss.facet());
      }
    }
  }

  /** No cell is further than this from the triangles. At most the tolerance. */
  double errorMetres() {
    return facets.values().stream().mapToDouble(Miss::metres).max().orElse(0);
  }

  /**
   * Facets that cover the chunk, voids and all, and meet only at their corners. They come in bands,
   * neighbours together, so that a renderer transforms each vertex about once.
   */
  List<Facet> facets() {
    int bandRows = 1 + (int) (4 * rows / Math.sqrt(facets.size()));
    return facets.keySet().stream()
        .sorted(
            Comparator.<Facet>comparingInt(facet -> facet.top() / bandRows)
                .thenComparingInt(facet -> facet.a().column()))
        .toList();
  }

  /**
   * Inserts a corner by the Bowyer-Watson algorithm: removes the facets whose circumcircles hold
   * the cell, and fans out from it.
   */
  private void insert(Corner cell, Facet holder) {
    Deque<Edge> unchecked = new ArrayDeque<>(remove(holder));
    List<Edge> rim = new ArrayList<>();
    while (!unchecked.isEmpty()) {
      Edge edge = unchecked.pop();
      Facet beyond = alongEdge.get(edge.reversed());
      if (beyond != null && beyond.circleHolds(cell)) {
        remove(beyond).stream()
            .filter(next -> !next.equals(edge.reversed()))
            .forEach(unchecked::push);
      } else {
        rim.add(edge);
      }
    }
    for (Edge edge : rim) {
      Facet fan = new Facet(edge.from(), edge.to(), cell);
      if (fan.doubleArea() > 0) { // else the cell is on this edge, at the side of the chunk
        add(fan);
      }
    }
  }

  private void add(Facet facet) {
    Miss miss = facetError.worstMiss(facet);
    facets.put(facet, miss);
    facet.edges().forEach(edge -> alongEdge.put(edge, facet));
    if (!facetError.allows(miss)) {
      worstFirst.add(miss);
    }
  }

  private List<Edge> remove(Facet facet) {
    facets.remove(facet);
    facet.edges().forEach(alongEdge::remove);
    return facet.edges();
  }
}
