/**
 * The class protocol: admission, seats, the roster, sending the terrain and reconnecting. It has no
 * sockets or clocks of its own, so it also runs on the simulator. Start with {@link ClassHost} and,
 * for a student, {@link ClassClient}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.session;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
