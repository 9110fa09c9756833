/**
 * The protocol's messages, their encoding, and the interfaces that a transport implements. Start
 * with {@link Message}, then {@link FrameCodec} and {@link Connection}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.wire;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
