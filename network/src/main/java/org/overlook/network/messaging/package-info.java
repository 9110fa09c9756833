/**
 * Messages between the host and each member: letters, which arrive in order and exactly once, and
 * flashes, which are dropped when late. A feature such as chat is a {@link Service} on the host and
 * a {@link ServiceClient} on each station, and sends through a {@link MessageChannel}. Start with
 * those.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.messaging;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
