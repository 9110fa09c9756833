/** The command line, where everything is put together. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.launcher;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
