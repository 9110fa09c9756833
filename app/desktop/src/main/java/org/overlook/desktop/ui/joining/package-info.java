/**
 * Views that help students to join: the instructor's {@link JoinCodeCard}, the {@link NearbyList}
 * of classes, and the connection check in {@link DoctorSheet}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.joining;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
