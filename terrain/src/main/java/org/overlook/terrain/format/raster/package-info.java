/**
 * What every format's reader returns: a {@link Raster}, which holds the header's facts and opens a
 * {@link RowReader} on the raw values.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.raster;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
