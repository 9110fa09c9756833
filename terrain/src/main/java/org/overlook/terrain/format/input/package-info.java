/**
 * Gives the readers their files, from folders and archives and with companions such as a .prj,
 * within {@link InputLimits}. Start at {@link Unpacker}, which makes each {@link InputFile}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.input;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
