/**
 * Replicated objects, such as the instructor's view. Each has one {@link Master} and any number of
 * {@link Replica}s, and only its newest state is sent. Start with those two, and then {@link
 * ReplicaExchange}, which links them over a connection.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.replica;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
