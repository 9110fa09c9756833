/**
 * Paints an overlay's lines and polygons into the ground's textures. Start at {@link OverlayLayer}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.overlay.paint;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
