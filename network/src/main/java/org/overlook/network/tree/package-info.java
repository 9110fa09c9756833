/**
 * Subscription trees, in which students relay the instructor's states to each other to spare the
 * host's uplink. An edge is the connection from a parent to a child, and is probed before the child
 * relies on it. Start with {@link TreeHost} and, for a student, {@link TreeClient}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.tree;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
