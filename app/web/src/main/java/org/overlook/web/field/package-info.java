/**
 * The field tools on the student's page. The page sends clicks, and the host measures. Start at
 * {@code FieldFeature}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.field;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
