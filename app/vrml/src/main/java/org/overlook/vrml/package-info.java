/**
 * Reads VRML97 files into triangles, without JavaFX. Start at {@code VrmlFiles}: {@code VrmlParser}
 * reads the nodes, and {@code SceneTraversal} turns them into a mesh.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.vrml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
