/** A lesson opened on its terrain, and its stops as flights. A tour is an active object. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.tour;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
