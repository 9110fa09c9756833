/** The lesson editor, beside the view. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.author;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
