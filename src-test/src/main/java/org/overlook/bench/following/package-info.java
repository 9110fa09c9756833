/**
 * Measures how closely students follow a test flight, on the simulator and between real processes.
 * Start at {@link FollowingBench}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.following;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
