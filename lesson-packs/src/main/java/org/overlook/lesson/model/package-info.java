/**
 * A lesson as immutable values. Start with {@link LessonPack}, which holds a {@link Lesson} of
 * {@link Stop}s. Places are WGS84 and heights are above sea level, so a lesson still works on
 * another terrain file.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.model;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
