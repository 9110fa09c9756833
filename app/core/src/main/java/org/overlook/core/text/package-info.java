/** The wording that the window and the students' page share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.text;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
