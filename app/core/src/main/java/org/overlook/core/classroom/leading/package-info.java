/** Leading a class: its modes, the lead, hands, the pointer, pins, and where everyone is. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.leading;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
