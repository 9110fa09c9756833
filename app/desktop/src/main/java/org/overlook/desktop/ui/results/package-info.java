/**
 * A class's results, to read, mark by hand and export. {@link ResultsOpener} opens the {@link
 * ResultsSheet} that shows them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.results;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
