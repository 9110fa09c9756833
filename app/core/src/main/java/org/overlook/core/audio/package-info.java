/** Microphones, speakers and Opus: the sound of push-to-talk. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.audio;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
