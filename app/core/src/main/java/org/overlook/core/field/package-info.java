/** Field work: the layers that are shown, and what is being measured. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.field;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
