/**
 * Measures how soon the window shows, and how much CPU it uses at rest. Start at {@link
 * StartBench}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.start;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
