/** Reads VRML97 files into triangles, without JavaFX. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.vrml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
