/** Whiskey's four synchronisation methods and its experiment, with the classroom's as a fifth. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.sync;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
