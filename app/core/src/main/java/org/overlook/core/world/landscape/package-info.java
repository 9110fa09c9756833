/** A terrain made ready to show, in 3D or on the map. Start at {@code Landscape}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.landscape;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
