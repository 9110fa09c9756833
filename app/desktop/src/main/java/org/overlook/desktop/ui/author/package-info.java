/**
 * The lesson editor. Start at {@link EditorController}, which opens an {@link EditorPanel}; that
 * panel's pages share an {@link EditorModel}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.author;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
