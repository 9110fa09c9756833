/**
 * The view of the terrain, with its instruments, and the keys and mouse that move it. Start at
 * {@link Viewport}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.viewport;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
