/**
 * Measures how well students follow through a relay tree, and how soon they recover from a lost
 * relay. Start at {@link TreeBench}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.tree;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
