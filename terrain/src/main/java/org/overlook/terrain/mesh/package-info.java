/**
 * Builds a terrain's triangles, with as much detail as the view needs. Start at {@link
 * LevelOfDetail}, which picks the chunks to draw, and {@link TerrainBlock}, which makes each
 * chunk's mesh.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.mesh;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
