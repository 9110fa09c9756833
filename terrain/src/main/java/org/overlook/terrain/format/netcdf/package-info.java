/** The reader for NetCDF, both classic and NetCDF-4. Start at {@link NetCdf}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.netcdf;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
