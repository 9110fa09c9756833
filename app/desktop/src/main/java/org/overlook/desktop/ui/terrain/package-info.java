/**
 * Opening, downloading and draping a terrain, and correcting how its file was read. Start at {@link
 * TerrainOpener}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.terrain;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
