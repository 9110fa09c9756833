/**
 * Running and standing water. Start at {@link Drainage} for raindrops, basins and streams, and at
 * {@link Flood} for water at a level.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.analysis.water;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
