/** Grids with no header of their own: XYZ text, and 16-bit PNG. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.plain;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
