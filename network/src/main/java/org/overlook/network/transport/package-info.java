/**
 * The transport for real classes: TLS 1.3 on non-blocking sockets, with Netty. Start with {@link
 * StationLoop} and {@link NetworkLoop}, which implements it.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.transport;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
