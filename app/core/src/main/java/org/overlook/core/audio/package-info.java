/**
 * The sound of push-to-talk and narration: microphones, speakers and the Opus codec. Start at
 * {@code Intercom}, which connects them to a class.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.audio;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
