/**
 * Coordinate systems and datum shifts, through GeoTools. Start at {@link CoordinateSystem}. {@link
 * SystemText} and {@link GeoKeySystem} read one from a file, and {@link Wgs84Transform} converts
 * its coordinates.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.crs;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
