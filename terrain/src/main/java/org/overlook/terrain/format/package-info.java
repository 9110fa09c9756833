/**
 * Reads elevation files into a terrain. Start at {@link TerrainFiles}; {@link TerrainReader} has
 * the steps of a read, and {@link FormatDetector} picks the reader, which is in a subpackage.
 * {@link TerrainPack} is the form in which a terrain is bundled and sent to students.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
