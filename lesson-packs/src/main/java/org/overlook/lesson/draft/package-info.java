/** Drafts a first lesson from a terrain alone. Start with {@link LessonDrafter}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.draft;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
