package org.overlook.terrain.mesh;

import java.util.List;
import java.util.Optional;
import org.overlook.terrain.geo.Vector3;

/**
 * A block's chunks by name, for a renderer that chooses its detail in another program. A chunk's
 * path is its place among the roots, and then among each one's children. Safe on any thread.
 */
public record ChunkTree(TerrainBlock block) {
  /**
   * What it takes to decide whether a chunk is in sight and how fine it must be.
   *
   * @param centre of the box round the chunk's ground, without its walls
   * @param half half of that box's size
   */
  public record Outline(Vector3 centre, Vector3 half, double texelMetres, boolean divisible) {}

  public List<Chunk> roots() {
    return Chunk.roots(block.terrain());
  }

  public List<Chunk> children(Chunk chunk) {
    return chunk.divisible() ? chunk.children() : List.of();
  }

  /** The chunk at a path, if there is one. */
  public Optional<Chunk> find(List<Integer> path) {
    Optional<Chunk> found = Optional.empty();
    for (int index : path) {
      List<Chunk> among = found.map(this::children).orElseGet(this::roots);
      if (index < 0 || index >= among.size()) {
        return Optional.empty();
      }
      found = Optional.of(among.get(index));
    }
    return found;
  }

  public Outline outline(Chunk chunk) {
    BoundingBox3 bounds = block.bounds(chunk);
    return new Outline(bounds.centre(), bounds.half(), texelMetres(chunk), chunk.divisible());
  }

  /** The longer side of one texel of a chunk's texture. */
  public double texelMetres(Chunk chunk) {
    return block.texelMetres(chunk);
  }

  /** A mesh that no cell of the chunk is further from than the tolerance. */
  public ChunkMesh mesh(Chunk chunk, double toleranceMetres) {
    return block.mesh(chunk, toleranceMetres, ToleranceScale.EVEN);
  }
}
