package org.overlook.terrain.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

class TerrainBlockTest {
  @Property(tries = 30, seed = "1")
  void noCellIsFurtherFromTheMeshThanItsStatedError(
      @ForAll @IntRange(min = 2, max = 50) int columns,
      @ForAll @IntRange(min = 2, max = 50) int rows,
      @ForAll @DoubleRange(min = 0, max = 60) double tolerance,
      @ForAll long seed) {
    Terrain terrain = Hills.of(columns, rows, seed);

    ChunkMesh mesh = whole(terrain, tolerance);

    assertThat(mesh.errorMetres()).isLessThanOrEqualTo(tolerance);
    List<Vector3[]> triangles = triangles(mesh.ground());
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        double drawn = heightOn(triangles, terrain.placement().toMap(column, row)).orElseThrow();
        assertThat(Math.abs(drawn - terrain.heights().at(column, row)))
            .isLessThanOrEqualTo(mesh.errorMetres() + 1e-4);
      }
    }
  }

  @Property(tries = 40, seed = "2")
  void groundAndWallsLeaveNoOpenEdgeAboveTheBase(
      @ForAll @IntRange(min = 12, max = 90) int columns,
      @ForAll @IntRange(min = 12, max = 90) int rows,
      @ForAll @DoubleRange(min = 0, max = 30) double tolerance,
      @ForAll boolean ragged) {
    Terrain terrain = Hills.of(columns, rows, 7, (column, row) -> ragged && column < row / 9);
    ChunkMesh mesh = whole(terrain, tolerance);
    List<Vector3[]> triangles = triangles(mesh.ground());
    triangles.addAll(triangles(mesh.walls()));

    Set<List<Vector3>> edges = new HashSet<>();
    for (Vector3[] corners : triangles) {
      for (int i = 0; i < 3; i++) {
        edges.add(List.of(corners[i], corners[(i + 1) % 3]));
      }
    }

    double base = new TerrainBlock(terrain).baseMetres();
    assertThat(edges)
        .filteredOn(edge -> !edges.contains(List.of(edge.get(1), edge.get(0))))
        .isNotEmpty()
        .allMatch(edge -> edge.get(0).up() == base && edge.get(1).up() == base);
  }

  @Test
  void aPlaneOfAnySizeIsTwoTriangles() {
    float[] metres = new float[300 * 211];
    for (int i = 0; i < metres.length; i++) {
      metres[i] = 2 * (i % 300) + i / 300;
    }
    Terrain plane =
        new Terrain(
            "Plane",
            new HeightGrid(300, 211, metres),
            Placement.even(300, 211, 10, 10),
            Optional.empty());

    assertThat(whole(plane, 0.01).ground().triangles()).isEqualTo(2);
  }

  @Test
  void aVoidIsAHoleWithNoSpikeAndNoCliff() {
    Terrain terrain = Hills.of(60, 60, 3, (column, row) -> Math.hypot(column - 30, row - 30) < 8);

    ChunkMesh mesh = whole(terrain, 3);

    List<Vector3[]> ground = triangles(mesh.ground());
    assertThat(heightOn(ground, terrain.placement().toMap(30, 30))).isEmpty();
    assertThat(heightOn(ground, terrain.placement().toMap(30, 40))).isPresent();
    assertThat(mesh.ground().vertices())
        .allMatch(vertex -> vertex.point().up() > 379 && vertex.point().up() < 662);
    assertThat(mesh.walls().vertices())
        .allMatch(
            vertex ->
                Math.max(Math.abs(vertex.point().east()), Math.abs(vertex.point().north())) > 294);
    assertThat(new TerrainBlock(terrain).hasHoles()).isTrue();
  }

  @Test
  void skirtsReachBelowAMuchCoarserNeighbour() {
    Terrain terrain = Hills.of(129, 65, 5);
    TerrainBlock block = new TerrainBlock(terrain);
    List<Vector3[]> coarse =
        triangles(block.mesh(new Chunk(64, 0, 128, 64), 12, ToleranceScale.EVEN).ground());
    TexturedMesh fine = block.mesh(new Chunk(0, 0, 64, 64), 2, ToleranceScale.EVEN).ground();

    List<Vector3> seam =
        fine.vertices().stream()
            .map(TexturedMesh.Vertex::point)
            .filter(point -> Math.abs(point.east()) < 1e-6)
            .toList();

    assertThat(seam).hasSizeGreaterThan(8);
    for (Vector3 point : seam) {
      double hem =
          seam.stream()
              .filter(other -> other.north() == point.north())
              .mapToDouble(Vector3::up)
              .min()
              .orElseThrow();
      assertThat(hem).isLessThan(heightOn(coarse, point.onMap()).orElseThrow());
    }
  }

  private static ChunkMesh whole(Terrain terrain, double toleranceMetres) {
    HeightGrid grid = terrain.heights();
    return new TerrainBlock(terrain)
        .mesh(
            new Chunk(0, 0, grid.columns() - 1, grid.rows() - 1),
            toleranceMetres,
            ToleranceScale.EVEN);
  }

  static List<Vector3[]> triangles(TexturedMesh texturedMesh) {
    List<Vector3[]> triangles = new ArrayList<>();
    for (int i = 0; i < texturedMesh.triangles(); i++) {
      int first = 3 * i;
      Vector3[] corners = new Vector3[3];
      Arrays.setAll(
          corners, k -> texturedMesh.vertices().get(texturedMesh.corners().get(first + k)).point());
      triangles.add(corners);
    }
    return triangles;
  }

  /** Drops a line on the triangles that face the sky, which are those that run anticlockwise. */
  static OptionalDouble heightOn(List<Vector3[]> triangles, MapPoint at) {
    Vector3 point = new Vector3(at.east(), at.north(), 0);
    for (Vector3[] corner : triangles) {
      double area = corner[1].minus(corner[0]).cross(corner[2].minus(corner[0])).up();
      double height = 0;
      boolean inside = area > 1e-3;
      for (int i = 0; i < 3 && inside; i++) {
        double weight =
            corner[(i + 1) % 3].minus(point).cross(corner[(i + 2) % 3].minus(point)).up() / area;
        inside = weight > -1e-9;
        height += weight * corner[i].up();
      }
      if (inside) {
        return OptionalDouble.of(height);
      }
    }
    return OptionalDouble.empty();
  }
}
