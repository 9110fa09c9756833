/** Reads overlays from KML, GPX, GeoJSON, shapefiles, GeoPackages, tables and photos. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.overlay.read;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
