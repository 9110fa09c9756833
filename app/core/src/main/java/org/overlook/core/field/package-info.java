/**
 * Field work: the layers that are shown on a terrain, and what is being measured. Start at {@code
 * Fieldwork}, which holds both; {@code GroundPainter} draws them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.field;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
