/**
 * The Whiskey paper's experiment on four ways to keep a client in step, with the classroom's as a
 * fifth. Start at {@code SyncExperiment} and {@code SyncMethod}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.sync;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
