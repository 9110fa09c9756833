/**
 * The model of the ground that everything else uses. Start at {@link Terrain}: a {@link
 * HeightGrid}, and a {@link Placement} that says where its cells lie.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.grid;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
