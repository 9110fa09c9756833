/**
 * Reads and writes GeoTIFF. Start at {@link GeoTiff}. {@link FastPixels} decodes the usual
 * encodings, and {@link GeoToolsPixels} the rest.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.tiff;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
