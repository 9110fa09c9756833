/** HTTP and the encrypted WebSocket, with Netty. Start with {@link WebServer}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.transport;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
