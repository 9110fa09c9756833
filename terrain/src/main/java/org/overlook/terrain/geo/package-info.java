/**
 * Positions and units. A {@link Place} is a latitude and longitude; {@link LocalFrame} converts it
 * to a {@link MapPoint}, in flat metres around a terrain's centre.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.geo;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
