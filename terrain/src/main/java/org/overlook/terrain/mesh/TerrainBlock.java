package org.overlook.terrain.mesh;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Facet.Corner;
import org.overlook.terrain.mesh.Facet.Edge;
import org.overlook.terrain.mesh.TexturedMesh.Vertex;

/** A terrain as a solid block: makes the ground and the sides of any chunk. Safe on any thread. */
public final class TerrainBlock {
  /**
   * A skirt is a strip that hangs from a chunk's rim to hide cracks. It reaches this many
   * tolerances down, enough to meet a much coarser neighbour.
   */
  private static final double SKIRT_TOLERANCES = 8;

  private final Terrain terrain;
  private final HeightGrid grid;
  private final EdgeVoids edgeVoids;
  private final double baseMetres;

  public TerrainBlock(Terrain terrain) {
    this.terrain = terrain;
    this.grid = terrain.heights();
    this.edgeVoids = new EdgeVoids(grid);
    this.baseMetres = grid.summary().minMetres() - terrain.spanMetres() / 45;
  }

  public Terrain terrain() {
    return terrain;
  }

  /** The height of the block's underside. */
  public double baseMetres() {
    return baseMetres;
  }

  /** Whether there are voids with ground all round them. */
  public boolean hasHoles() {
    return grid.summary().validCells() + edgeVoids.count() < (long) grid.columns() * grid.rows();
  }

  ChunkMesh mesh(Chunk chunk, double toleranceMetres, ToleranceScale toleranceScale) {
    Triangulation triangulation =
        new Triangulation(
            chunk,
            new FacetError(
                grid,
                toleranceMetres,
                cellMetres(),
                corner ->
                    toleranceScale.at(terrain.placement().toMap(corner.column(), corner.row()))));
    ChunkMesh mesh =
        new ChunkMesh(new TexturedMesh(), new TexturedMesh(), triangulation.errorMetres());
    Map<Corner, Vertex> vertices = new HashMap<>();
    List<Facet> facets = triangulation.facets();
    Set<Edge> besideOutside = edgesBesideOutside(facets);
    double skirtMetres = SKIRT_TOLERANCES * Math.max(toleranceMetres, texelMetres(chunk));
    for (Facet facet : facets) {
      if (facet.solid(grid)) {
        List<Corner> corners = List.of(facet.a(), facet.b(), facet.c());
        List<Vertex> points =
            corners.stream()
                .map(c -> vertices.computeIfAbsent(c, at -> vertex(chunk, at)))
                .toList();
        mesh.ground().addTriangle(points.get(0), points.get(1), points.get(2));
        for (int i = 0; i < 3; i++) {
          Edge edge = facet.edges().get(i);
          boolean onRim = chunk.hasOnRim(edge.from(), edge.to());
          Vertex from = points.get(i);
          Vertex to = points.get((i + 1) % 3);
          if (besideOutside.contains(edge) || (onRim && facesOutside(edge))) {
            addWall(mesh.walls(), from.point(), to.point(), sideOf(edge));
          } else if (onRim) {
            mesh.ground().addQuad(to, from, lowered(from, skirtMetres), lowered(to, skirtMetres));
          }
        }
      }
    }
    return mesh;
  }

  /**
   * The bounding box of a chunk's ground. It leaves out the walls, which reach down to the base.
   */
  BoundingBox3 bounds(Chunk chunk) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int row = chunk.top(); row <= chunk.bottom(); row++) {
      for (int column = chunk.left(); column <= chunk.right(); column++) {
        float height = grid.at(column, row);
        low = height < low ? height : low;
        high = height > high ? height : high;
      }
    }
    return high < low ? footprint(chunk, baseMetres, baseMetres) : footprint(chunk, low, high);
  }

  BoundingBox3 footprint(Chunk chunk, double lowMetres, double highMetres) {
    MapPoint middle =
        terrain
            .placement()
            .toMap(chunk.left() + chunk.width() / 2.0, chunk.top() + chunk.height() / 2.0);
    double east = 0;
    double north = 0;
    for (int i = 0; i < 9; i++) {
      int down = i / 3;
      MapPoint rim =
          terrain
              .placement()
              .toMap(
                  chunk.left() + chunk.width() * (i % 3) / 2.0,
                  chunk.top() + chunk.height() * down / 2.0);
      east = Math.max(east, Math.abs(rim.east() - middle.east()));
      north = Math.max(north, Math.abs(rim.north() - middle.north()));
    }
    return new BoundingBox3(
        new Vector3(middle.east(), middle.north(), (lowMetres + highMetres) / 2),
        new Vector3(east, north, (highMetres - lowMetres) / 2));
  }

  /** The longer side of one texel of a chunk's texture. */
  double texelMetres(Chunk chunk) {
    return Math.max(
        chunk.window().columnStep() * terrain.placement().cellXMetres(),
        chunk.window().rowStep() * terrain.placement().cellYMetres());
  }

  private double cellMetres() {
    return Math.sqrt(terrain.placement().cellXMetres() * terrain.placement().cellYMetres());
  }

  private Vertex vertex(Chunk chunk, Corner corner) {
    MapPoint at = terrain.placement().toMap(corner.column(), corner.row());
    return new Vertex(
        new Vector3(at.east(), at.north(), corner.heightIn(grid)),
        chunk.textureU(corner.column()),
        chunk.textureV(corner.row()));
  }

  /**
   * The edges of the facets that have a corner in an edge void, and so are not drawn. They are
   * reversed, to match the edges of the drawn facets beside them.
   */
  private Set<Edge> edgesBesideOutside(List<Facet> facets) {
    Set<Edge> edges = new HashSet<>();
    for (Facet facet : facets) {
      if (isOutside(facet.a()) || isOutside(facet.b()) || isOutside(facet.c())) {
        facet.edges().forEach(edge -> edges.add(edge.reversed()));
      }
    }
    return edges;
  }

  private boolean isOutside(Corner corner) {
    return edgeVoids.contains(corner.column(), corner.row());
  }

  /**
   * Whether an edge on a chunk's rim is near an edge void, so that the next chunk may draw no
   * ground against it.
   */
  private boolean facesOutside(Edge edge) {
    int down = edge.to().row() - edge.from().row();
    int across = edge.to().column() - edge.from().column();
    int length = Math.abs(down + across);
    for (int beyond = 1; beyond <= Math.min(length + 1, 4); beyond++) {
      int toColumn = -Integer.signum(down) * beyond;
      int toRow = Integer.signum(across) * beyond;
      if (edgeVoids.contains(edge.from().column() + toColumn, edge.from().row() + toRow)
          || edgeVoids.contains(edge.to().column() + toColumn, edge.to().row() + toRow)) {
        return true;
      }
    }
    return false;
  }

  private void addWall(TexturedMesh walls, Vector3 from, Vector3 to, float side) {
    walls.addQuad(
        onWall(to, side),
        onWall(from, side),
        onWall(from.withUp(baseMetres), side),
        onWall(to.withUp(baseMetres), side));
  }

  private Vertex lowered(Vertex vertex, double metres) {
    double up = Math.max(baseMetres, vertex.point().up() - metres);
    return new Vertex(vertex.point().withUp(up), vertex.u(), vertex.v());
  }

  /**
   * A vertex of a wall. A whole side uses one texel, since a gradient shimmers on the slivers of a
   * ragged edge.
   */
  private static Vertex onWall(Vector3 point, float side) {
    return new Vertex(point, side, 0.5f);
  }

  /**
   * A wall's texture coordinate. It is that of the nearest side of the grid, since a ragged edge
   * would be striped if each wall were shaded by its own direction.
   */
  private float sideOf(Edge edge) {
    double across = (edge.from().column() + edge.to().column()) / (grid.columns() - 1.0) - 1;
    double down = (edge.from().row() + edge.to().row()) / (grid.rows() - 1.0) - 1;
    int side = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : (down > 0 ? 2 : 0);
    return (side + 0.5f) / 4;
  }
}
