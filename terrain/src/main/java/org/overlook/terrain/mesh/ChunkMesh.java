package org.overlook.terrain.mesh;

/**
 * A chunk's triangles.
 *
 * @param ground the ground with its skirts, for the chunk's own texture
 * @param walls its share of the block's sides. In their texture, u picks the side, in quarters from
 *     the top of the grid clockwise.
 * @param errorMetres no cell is further than this from the ground's triangles, times the {@link
 *     ToleranceScale} that the mesh was made with
 */
public record ChunkMesh(TexturedMesh ground, TexturedMesh walls, double errorMetres) {}
