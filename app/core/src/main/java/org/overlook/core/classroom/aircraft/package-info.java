/**
 * The aircraft that members fly, and how a class shares custom models. Start at {@code
 * AircraftModel}; {@code AircraftService} runs on the host, and {@code AircraftClient} at each
 * station.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.aircraft;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
