/**
 * The VOODIE paper's experiment on subscription trees, run on the code that a real class uses.
 * Start at {@code TreeRun}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.tree;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
