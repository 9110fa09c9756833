/** Boulders that bounce and roll alike at every station, with no messages. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.boulders;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
