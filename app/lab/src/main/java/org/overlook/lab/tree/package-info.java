/** VOODIE's experiment on subscription trees, run on the classes that real classes use. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.tree;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
