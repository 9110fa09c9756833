/** The sun as an active object: a date, a time of day and a pace. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world.sun;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
