/**
 * A lesson opened on its terrain, and the flights between its stops. A tour is an active object:
 * only commands are sent, and each station works out the flight. Start at {@code TourPlayer}, and
 * then {@code Itinerary}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.tour;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
