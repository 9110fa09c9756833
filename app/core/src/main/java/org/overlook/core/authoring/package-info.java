/** A lesson while it is being made: its edits, their history, and its recovery after a crash. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.authoring;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
