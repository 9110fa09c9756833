/**
 * The chat pane. Start at {@link ChatPane}; {@code core.chat} holds its state, and is tested
 * without a window.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.chat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
