/** Draws the 2D map, and the symbols and lines over both views. Start at {@link MapView}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.render.map;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
