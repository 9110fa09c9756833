/** The 2D map. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.render.map;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
