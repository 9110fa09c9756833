/** What a class answered: kept on disk, handed in, and set out as a table of marks. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.results;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
