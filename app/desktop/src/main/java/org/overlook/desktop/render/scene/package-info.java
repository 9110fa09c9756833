/** The 3D picture: ground, sky, posts and aircraft. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.render.scene;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
