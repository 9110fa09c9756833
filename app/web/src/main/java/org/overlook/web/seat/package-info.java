/**
 * What a feature of the student's page is given on the host. Start with {@link PageFeature} and
 * {@link BrowserSeat}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.seat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
