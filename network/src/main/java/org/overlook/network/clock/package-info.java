/**
 * Measures another station's clock over one connection. {@link PingExchange} sends the pings, and
 * {@link SharedClock} works out the offset from them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.clock;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
