/** The field tools: layers, measuring, water, change, places and notes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.field;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
