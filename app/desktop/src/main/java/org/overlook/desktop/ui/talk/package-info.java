/** Push-to-talk and voice notes in the window. Start at {@link TalkPane}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.talk;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
