/** A lesson on paper: the worksheet and its key, as PDF. Lengths on a page are in points. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.worksheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
