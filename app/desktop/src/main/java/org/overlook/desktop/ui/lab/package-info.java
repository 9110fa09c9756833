/** The Lab window: a leader and a follower side by side. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.lab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
