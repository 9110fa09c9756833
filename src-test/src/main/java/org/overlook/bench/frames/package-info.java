/**
 * Measures the frame rate of the chunked terrain, beside one whole mesh and a near-empty one. Start
 * at {@link FramesBench}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.frames;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
