/**
 * Traces contours as lines, by marching squares. Start at {@link Contours}. The contours that are
 * painted on the ground come from {@code shade.ContourLayer} instead.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.analysis.contour;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
