/** The controls of the sun and the boulders. Start at {@link WorldTools}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.world;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
