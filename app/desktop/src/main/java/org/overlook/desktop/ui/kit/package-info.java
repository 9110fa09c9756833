/**
 * What every screen is built from: text ({@link Messages}), controls ({@link Widgets}), dialogs
 * ({@link Sheets}, {@link FileDialogs}) and background work ({@link Jobs}).
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.kit;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
