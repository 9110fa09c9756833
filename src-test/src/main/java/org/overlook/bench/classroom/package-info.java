/**
 * Measures whole classes on loopback: what each student receives, and how many students one host
 * can serve. Start at {@link ClassBench}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.classroom;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
