/**
 * The network ends of a class, with or without a window. Start at {@code InstructorStation} and
 * {@code StudentStation}. The subpackages hold the services that run on them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
