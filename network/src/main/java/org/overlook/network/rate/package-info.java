/** {@link RateLimit}, which limits how often something may happen. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.rate;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
