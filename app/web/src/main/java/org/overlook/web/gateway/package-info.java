/**
 * Seats each browser as an ordinary member of the class, on one thread. Start with {@link
 * SeatTable}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.gateway;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
