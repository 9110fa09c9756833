/**
 * The land on a student's page. The host bakes the ground's meshes and pictures once for the class,
 * and sends each page its look, a short track of the view, and what is drawn over the ground. Start
 * at {@code ClassLand}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.land;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
