/**
 * Parses XML, and KML in particular, without fetching anything that it points to. Start at {@link
 * Xml} and {@link Kml}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.overlay.xml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
