/**
 * Runs a class through a NATS server: a TLS tunnel for each connection, and one encrypted, signed
 * broadcast for what everyone is sent. Start with {@link NatsHost} and, for a student, {@link
 * NatsDialer}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.nats;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
