/**
 * Students' answers and marks. {@link Results} keeps them in a file, and {@link MarkTable} sets
 * them out. For homework, start with {@link HandIn} and {@link MarkedFolder}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.results;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
