/**
 * Text chat: to everyone, to rooms, to groups and between two members. Start with {@link
 * ChatService}, which runs on the host, and {@link ChatClient}, which runs on every station.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.chat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
