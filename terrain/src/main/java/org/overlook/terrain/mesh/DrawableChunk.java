package org.overlook.terrain.mesh;

import java.util.List;

/**
 * A chunk that is ready to draw. {@code S} is the renderer's type for a mesh (the shape), and
 * {@code P} its type for a texture (the paint).
 */
public final class DrawableChunk<S, P> {
  /** About what a renderer keeps for a texture and for a triangle, on the heap and off it. */
  private static final long TEXTURE_BYTES = 10L * Chunk.TEXELS * Chunk.TEXELS;

  private static final long TRIANGLE_BYTES = 150;

  final Chunk chunk;
  final BoundingBox3 bounds;
  Shaped<S> shaped;
  PaintVersions.Version<P> shownVersion;
  PaintVersions.Version<P> newestVersion;
  List<DrawableChunk<S, P>> children = List.of();
  boolean split;
  boolean busy;
  long lastSplitFrame;

  /** A shape, and what is known of the mesh that it came from. */
  record Shaped<S>(
      S shape,
      ToleranceScale toleranceScale,
      double toleranceMetres,
      double errorMetres,
      int triangles,
      BoundingBox3 reach) {}

  DrawableChunk(
      Chunk chunk, BoundingBox3 bounds, Shaped<S> shaped, PaintVersions.Version<P> version) {
    this.chunk = chunk;
    this.bounds = bounds;
    this.shaped = shaped;
    this.shownVersion = version;
    this.newestVersion = version;
  }

  public S shape() {
    return shaped.shape();
  }

  public P paint() {
    return shownVersion.paint();
  }

  long bytes() {
    return TEXTURE_BYTES + TRIANGLE_BYTES * shaped.triangles();
  }
}
