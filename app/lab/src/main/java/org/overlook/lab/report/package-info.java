/**
 * An experiment's results as a table, JSON, CSV and charts, with no need of a display. Start at
 * {@code ResultTable}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.report;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
