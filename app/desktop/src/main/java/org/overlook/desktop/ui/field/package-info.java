/**
 * The field tools: layers, measuring, floods, comparing surveys, places and notes. Start at {@link
 * FieldTools}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.field;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
