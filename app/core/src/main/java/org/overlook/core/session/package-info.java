/**
 * What a front end drives: an open terrain, a lesson in use, and a class that is led or attended.
 * Each session takes input and the time, and says what to show. None uses JavaFX or reads a clock,
 * so whole lessons run on the simulator. Start at {@code TerrainSession}, on which {@code
 * InstructorSession} and {@code StudentSession} build.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.session;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
