/** All that the window shows for one open terrain, put together. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.screen;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
