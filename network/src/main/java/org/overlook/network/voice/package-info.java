/**
 * Push-to-talk and voice notes: who may speak, and who hears them. Start with {@link VoiceService},
 * which runs on the host, and {@link VoiceClient}, which runs on every station.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.voice;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
