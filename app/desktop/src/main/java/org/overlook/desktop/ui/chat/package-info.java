/** The chat pane. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.chat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
