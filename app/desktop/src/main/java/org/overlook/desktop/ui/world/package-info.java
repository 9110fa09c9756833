/** The controls of the sun and the boulders. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.world;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
