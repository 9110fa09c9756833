/** The push-to-talk bar. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.talk;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
