/**
 * The reader for the USGS ASCII DEM, and for Canada's CDED, which is a form of it. Start at {@link
 * UsgsDem}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.usgs;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
