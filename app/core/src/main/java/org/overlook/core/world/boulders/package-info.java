/**
 * Boulders that bounce and roll alike at every station, with messages only when a person changes
 * something. Start at {@code BoulderMaster}, and then {@code BoulderSimulation}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.boulders;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
