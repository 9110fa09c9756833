/** Pictures of a lesson's stops for its worksheet, drawn without a display. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.authoring.worksheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
