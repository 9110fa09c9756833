/**
 * The {@code overlook} command line, which reads the environment and wires the other modules
 * together. Start at {@code Main}, which lists the commands.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.launcher;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
