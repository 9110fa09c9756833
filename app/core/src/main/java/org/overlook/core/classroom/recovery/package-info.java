/** What a class and its students keep on disk, so that a crash loses nothing. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.recovery;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
