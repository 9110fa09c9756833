/**
 * Compares two terrains of one place: differences, blends and volumes. Start at {@link
 * TerrainChange}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.analysis.change;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
