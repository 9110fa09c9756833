/**
 * Reads and writes lesson.yaml. Start with {@link LessonFile}. The YAML keys are listed in
 * docs/reference/lesson-format.md.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.format.yaml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
