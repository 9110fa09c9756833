/**
 * The symbols and lines that are drawn on the land, in the 3D view and on the map alike. Start at
 * {@code MapDrawing}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.field.symbols;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
