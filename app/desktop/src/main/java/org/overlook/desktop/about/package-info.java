/** The credits and licences of Overlook's data and libraries. See {@link Credits}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.about;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
