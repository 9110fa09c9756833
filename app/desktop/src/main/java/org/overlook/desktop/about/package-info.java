/** What Overlook is made from: its data and its libraries. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.about;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
