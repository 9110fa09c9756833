/** Draws the 3D view: ground, sky, water and aircraft. Start at {@link TerrainView}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.render.scene;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
