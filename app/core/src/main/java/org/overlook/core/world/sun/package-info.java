/**
 * The sun as an active object: each station works out its position from a date, a time of day and a
 * pace. Start at {@code Sun}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.sun;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
