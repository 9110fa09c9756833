/**
 * The methods behind the field tools, computed on the grid of heights. Start at {@link Slope} for
 * one cell, {@link SlopeGrid} for all, or {@link Viewshed}. The subpackages hold measuring,
 * contours, water and change.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.analysis;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
