/** Holds {@link TerrainScreen}, which groups the views of one open terrain. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.screen;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
