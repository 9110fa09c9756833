/**
 * Paints the ground's textures from layers, with the light baked in. Start at {@link Relief}, which
 * runs each {@link ShadeLayer} over a {@link ShadePatch}. {@link Sunlight} is the layer that
 * shades.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.shade;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
