/**
 * The things that move over a terrain, as replicated objects, and how a student draws them between
 * states. Start at {@code World} for the sun and boulders, and {@code ViewPredictor} for the view.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.world;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
