/**
 * Reads overlays from KML, GPX, GeoJSON, shapefiles, GeoPackages, tables and photos. Start at
 * {@link OverlayFiles}. {@link OverlayFormat} picks the reader, which passes its features to a
 * {@link FeatureCollector}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.overlay.read;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
