package org.overlook.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import org.apache.commons.lang3.SystemUtils;
import org.overlook.desktop.ui.MainWindow;

/**
 * Hears of the files that are double-clicked on macOS, which come as events and not as arguments.
 * Make it before JavaFX starts: the events go to the toolkit that came first, and only AWT passes
 * them on.
 */
final class MacOpenEvents {
  private final CompletableFuture<MainWindow> window = new CompletableFuture<>();

  MacOpenEvents() {
    boolean installed = System.getProperty("jpackage.app-version") != null;
    if (installed && SystemUtils.IS_OS_MAC && java.awt.Desktop.isDesktopSupported()) {
      java.awt.Desktop.getDesktop().setOpenFileHandler(event -> open(event.getFiles()));
    }
  }

  void handTo(MainWindow opened) {
    window.complete(opened);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The window reports its own errors.
  private void open(List<File> files) {
    List<Path> paths = files.stream().map(File::toPath).toList();
    window.thenAccept(opened -> Platform.runLater(() -> opened.open(paths)));
  }
}
