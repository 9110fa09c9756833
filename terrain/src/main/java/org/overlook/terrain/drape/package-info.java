/**
 * Reads georeferenced pictures and KML ground overlays, and lays them over a terrain. Start at
 * {@link DrapeBuilder}, which makes a {@link Drape}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.drape;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
