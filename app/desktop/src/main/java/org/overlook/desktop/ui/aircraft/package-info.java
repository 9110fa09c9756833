/** Choosing an aircraft, and the instructor's say in custom ones. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.aircraft;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
