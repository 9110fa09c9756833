/** A lesson opened on its terrain. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.app.course;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
