/** Coordinate systems and datum shifts, through GeoTools. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.crs;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
