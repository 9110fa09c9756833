/**
 * How the viewpoint moves: the orbit, the aircraft, and the space that holds them. Start at {@code
 * View}, and then {@code Pilot}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.flight;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
