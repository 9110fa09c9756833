/**
 * Points, lines and polygons over a terrain. Start at {@link Overlay}, which is what a file holds,
 * and {@link PlacedOverlay}, the part that lies on one terrain. {@link OverlayPack} is the form
 * that is sent to students.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.overlay;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
