/**
 * The checks of {@code overlook doctor}, which say which step of joining a class fails and what to
 * do about it. Start at {@code ConnectionCheck}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.doctor;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
