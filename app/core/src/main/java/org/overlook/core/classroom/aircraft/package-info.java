/** The aircraft that people fly, and how a class shares them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.aircraft;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
