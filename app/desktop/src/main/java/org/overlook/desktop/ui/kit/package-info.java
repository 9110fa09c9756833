/** What every screen is built from: words, widgets, sheets and background jobs. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.kit;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
