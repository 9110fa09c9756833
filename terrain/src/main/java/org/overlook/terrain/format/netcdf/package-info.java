/** NetCDF, classic and 4. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.netcdf;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
