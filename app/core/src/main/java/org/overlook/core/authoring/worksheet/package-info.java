/**
 * Makes a lesson's worksheet, with pictures of its stops that are drawn without a display. Start at
 * {@code Worksheets}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.authoring.worksheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
