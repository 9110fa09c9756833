/** lesson.yaml, to and from the model. The keys are in docs/reference/lesson-format.md. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.format.yaml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
