/**
 * The Lab window, which shows a sync method with a leader and a follower side by side. Start at
 * {@link LabWindow}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.lab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
