/** Letters that arrive exactly once, and flashes that may not, between the host and each member. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.messaging;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
