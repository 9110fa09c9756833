/** An instructor and a student, the same behind a window and without one. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
