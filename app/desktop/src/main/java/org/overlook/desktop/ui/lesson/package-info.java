/** Playing a lesson in the window. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.lesson;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
