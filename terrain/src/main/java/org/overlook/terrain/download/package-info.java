/**
 * Downloads and their caches. Start at {@link Usgs} for elevation and pictures from the USGS, and
 * at {@link HashedFileCache} for the files that lessons name. {@link PlaceText} and {@link
 * AreaText} parse typed places and boxes. The package also holds the helpers for writing files
 * safely.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.download;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
