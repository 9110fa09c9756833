/**
 * Leading a class: its modes, who leads, raised hands, the pointer, pins, and where everyone is.
 * Start at {@code LeadRules}; {@code LeadService} enforces them on the host, and {@code LeadClient}
 * runs at each station.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.leading;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
