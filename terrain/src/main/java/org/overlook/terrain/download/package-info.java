/** Elevation and pictures from the USGS's web services, and their cache. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.download;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
