/**
 * A lesson on the student's page: the present stop, its questions, and their answers. Start at
 * {@code LessonFeature}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.lesson;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
