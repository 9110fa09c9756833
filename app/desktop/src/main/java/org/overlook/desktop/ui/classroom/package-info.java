/** Leading a class and following one, in the window. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.classroom;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
