/**
 * A simulated network on virtual time, with seeded randomness, for tests and the lab. Start with
 * {@link Simulation} and {@link SimulatedMachine}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.sim;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
