/** The 2D map as pixels and labels, for the screen and for paper. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.field.map;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
