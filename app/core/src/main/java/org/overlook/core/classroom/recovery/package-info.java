/**
 * What the host and the students keep on disk, so that a class survives a crash. Start at {@code
 * InstructorJournal} and {@code StudentJournal}, which both write through a {@code Journal}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.recovery;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
