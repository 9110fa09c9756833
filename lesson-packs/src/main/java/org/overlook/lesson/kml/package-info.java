/** Converts lessons from and to Google Earth's KML: {@link KmlImport} and {@link KmlExport}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.kml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
