/**
 * Lessons as files. {@link PackFiles} reads and writes them, {@link SiteLoader} opens their
 * terrain, and {@link LessonCheck} finds their problems.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.format;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
