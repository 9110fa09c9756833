/**
 * Where Overlook keeps files on this computer, the settings, and checks before a file is replaced.
 * Start at {@code Environment} and {@code Home}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.storage;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
