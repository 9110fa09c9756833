/**
 * The main window. {@link DesktopApp} opens it and makes its services; {@link MainWindow} wires its
 * views together. Each feature's views are in a package below this one.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
