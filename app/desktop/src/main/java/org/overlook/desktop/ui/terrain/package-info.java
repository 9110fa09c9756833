/** Choosing a terrain in the window, and correcting how its file was read. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.terrain;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
