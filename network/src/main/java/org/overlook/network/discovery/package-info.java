/**
 * Announces and finds classes on the local network by mDNS. Start with {@link Discovery}. Joining
 * by a typed address does not use this package.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.discovery;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
