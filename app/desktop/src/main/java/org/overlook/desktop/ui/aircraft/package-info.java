/**
 * Choosing an aircraft ({@link AircraftChoice}), and the instructor's approval of students' own
 * models ({@link AircraftRequests}).
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.aircraft;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
