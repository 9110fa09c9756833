/** The window, and the screens that it moves between. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
