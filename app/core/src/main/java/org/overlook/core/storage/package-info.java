/**
 * Where Overlook keeps files on this computer, the settings, and checks before a file is replaced.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.storage;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
