package org.overlook.launcher;

import java.awt.Desktop;
import java.awt.desktop.QuitResponse;
import java.io.File;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.apache.commons.lang3.SystemUtils;
import org.overlook.desktop.ui.MainWindow;

/**
 * Hears of double-clicked files and of Cmd-Q in the installed program on macOS. The files come as
 * events and not as arguments, and only AWT passes them on. Make this before JavaFX starts, since
 * the toolkit that comes first gets all of the application's events.
 */
final class MacEvents {
  private final CompletableFuture<MainWindow> window = new CompletableFuture<>();

  MacEvents() {
    boolean installed = System.getProperty("jpackage.app-version") != null;
    if (installed && SystemUtils.IS_OS_MAC && Desktop.isDesktopSupported()) {
      Desktop.getDesktop().setOpenFileHandler(event -> open(event.getFiles()));
      // Without a handler, AWT would call System.exit.
      Desktop.getDesktop()
          .setQuitHandler((event, response) -> withWindow(opened -> quit(opened, response)));
    }
  }

  void handTo(MainWindow opened) {
    window.complete(opened);
  }

  private void open(List<File> files) {
    withWindow(opened -> opened.open(files.stream().map(File::toPath).toList()));
  }

  /**
   * Quitting asks what closing the window asks. A log-out also quits, and is held up only by such a
   * question.
   */
  private static void quit(MainWindow opened, QuitResponse response) {
    AtomicBoolean quitting = new AtomicBoolean();
    opened.afterClosing(
        () -> {
          quitting.set(true);
          // Not on the FX thread, since it waits for the shutdown hooks.
          new Thread(() -> System.exit(0), "quit").start();
        });
    if (!quitting.get()) {
      response.cancelQuit();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The window reports its own errors.
  private void withWindow(Consumer<MainWindow> action) {
    window.thenAccept(opened -> Platform.runLater(() -> action.accept(opened)));
  }
}
