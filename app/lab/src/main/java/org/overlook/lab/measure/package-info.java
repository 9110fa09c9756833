/**
 * Measures how closely a student's track follows the instructor's, and delays real sockets as a
 * test link would. Start at {@code FollowingStats}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.measure;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
