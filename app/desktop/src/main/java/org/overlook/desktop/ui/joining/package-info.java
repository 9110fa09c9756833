/** The ways into a class: the instructor's door, classes nearby, and the connection check. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.joining;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
