/** Chat as one member sees it: conversations, unread messages and typed commands. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.chat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
