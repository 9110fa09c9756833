/**
 * A lesson while it is being edited: the edits, undo, saving, and recovery after a crash. Start at
 * {@code LessonDraft}, and then {@code LessonEdits}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.authoring;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
