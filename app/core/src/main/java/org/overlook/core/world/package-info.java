/** The replicated object types, and how a student draws them between states. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
