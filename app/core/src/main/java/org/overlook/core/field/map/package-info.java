/**
 * The 2D map as pixels and contour labels, for the screen and for paper. Start at {@code
 * MapExtent}, and then {@code MapImage}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.field.map;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
