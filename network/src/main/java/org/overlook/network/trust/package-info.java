/**
 * Keys and signatures: the class's TLS key, the join code that pins it, and the limit on guessing
 * the code. Start with {@link JoinCode}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.trust;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
