/** Measures the delay of a voice, and how much of it is lost. Start at {@link VoiceBench}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.voice;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
