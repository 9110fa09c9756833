package org.overlook.web.land;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Chunk;
import org.overlook.terrain.mesh.ChunkMesh;
import org.overlook.terrain.mesh.ChunkTree;
import org.overlook.terrain.mesh.TerrainBlock;
import org.overlook.terrain.mesh.TexturedMesh;

/**
 * The ground's shape, in the window's own chunks. {@code index} has rough heights of it all, and
 * the root chunks. {@code PATH/GRADE} has a chunk's mesh, its finer heights, and its children.
 */
final class ShapeFiles implements LandFiles.Source {
  /** A chunk's place among the roots and then among each one's children, such as {@code 0-3-1}. */
  static final String PATH = "(0|[1-9][0-9]?)(-[0-3]){0,20}";

  private static final Pattern MESH = Pattern.compile("(?<path>" + PATH + ")/(?<grade>[0-8])");

  /** The tolerance of grade 0, in texels. Each grade's is √2 times that of the one before. */
  private static final double FINEST_TEXELS = 0.35;

  /** Heights are rounded to this share of the tolerance, and the mesh leaves room for that. */
  private static final double STEP_SHARE = 1 / 16.0;

  private static final int INDEX_HEIGHTS = 257;
  private static final int CHUNK_HEIGHTS = 41;

  record Child(Chunk cells, ChunkTree.Outline outline) {}

  record Index(
      double lowest,
      double highest,
      double base,
      boolean holes,
      HeightLattice heights,
      List<Child> roots) {}

  record MeshHeader(
      double errorMetres, double stepMetres, HeightLattice heights, List<Child> children) {}

  private final ChunkTree tree;
  private final Terrain terrain;

  ShapeFiles(TerrainBlock block) {
    tree = new ChunkTree(block);
    terrain = block.terrain();
  }

  /** The chunk at a path that matches {@link #PATH}. */
  static Optional<Chunk> chunkAt(ChunkTree tree, String path) {
    return tree.find(Arrays.stream(path.split("-")).map(Integer::valueOf).toList());
  }

  @Override
  public Optional<Callable<byte[]>> file(String name) {
    if (name.equals("index")) {
      return Optional.of(this::index);
    }
    Matcher parts = MESH.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int grade = Integer.parseInt(parts.group("grade"));
    return chunkAt(tree, parts.group("path")).map(chunk -> () -> mesh(chunk, grade));
  }

  private byte[] index() throws IOException {
    HeightGrid grid = terrain.heights();
    HeightLattice lattice =
        lattice(new Chunk(0, 0, grid.columns() - 1, grid.rows() - 1), INDEX_HEIGHTS);
    PackedFile file =
        new PackedFile(
            new Index(
                grid.summary().minMetres(),
                grid.summary().maxMetres(),
                tree.block().baseMetres(),
                tree.block().hasHoles(),
                lattice,
                outlined(tree.roots())));
    file.addHeights(grid, lattice);
    return file.toBytes();
  }

  private byte[] mesh(Chunk chunk, int grade) throws IOException {
    double tolerance = FINEST_TEXELS * tree.texelMetres(chunk) * Math.pow(2, grade / 2.0);
    double step = STEP_SHARE * tolerance;
    ChunkMesh mesh = tree.mesh(chunk, tolerance - step / 2);
    HeightLattice lattice = lattice(chunk, CHUNK_HEIGHTS);
    PackedFile file =
        new PackedFile(
            new MeshHeader(
                mesh.errorMetres() + step / 2, step, lattice, outlined(tree.children(chunk))));
    file.addHeights(terrain.heights(), lattice);
    addMesh(file, mesh.ground(), step);
    addMesh(file, mesh.walls(), step);
    mesh.walls().vertices().forEach(vertex -> file.add((int) (4 * vertex.u())));
    return file.toBytes();
  }

  /** Adds each vertex's cell and height, and then the corners, each as a change from the last. */
  private void addMesh(PackedFile file, TexturedMesh mesh, double stepMetres) {
    file.add(mesh.vertices().size());
    long[] last = new long[3];
    for (TexturedMesh.Vertex vertex : mesh.vertices()) {
      Vector3 point = vertex.point();
      GridPoint cell = terrain.placement().toGrid(point.onMap());
      long[] next = {
        Math.round(cell.column()), Math.round(cell.row()), Math.round(point.up() / stepMetres)
      };
      for (int axis = 0; axis < 3; axis++) {
        file.add(next[axis] - last[axis]);
      }
      last = next;
    }
    file.add(mesh.corners().size());
    int before = 0;
    for (int corner : mesh.corners()) {
      file.add((long) corner - before);
      before = corner;
    }
  }

  private HeightLattice lattice(Chunk cells, int mostAcross) {
    return HeightLattice.over(cells, mostAcross, terrain.placement().cellXMetres());
  }

  private List<Child> outlined(List<Chunk> chunks) {
    return chunks.stream().map(chunk -> new Child(chunk, tree.outline(chunk))).toList();
  }
}
