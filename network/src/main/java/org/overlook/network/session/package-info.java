/** A class without sockets or clocks: admission, roles, the roster and reconnecting. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.session;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
