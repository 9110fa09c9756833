package org.overlook.desktop.render.scene;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Starts JavaFX, and runs work on its thread for a caller that waits. */
public final class FxRuntime {
  private FxRuntime() {}

  /** Call once. */
  public static void open() throws IOException {
    try {
      Platform.startup(() -> Platform.setImplicitExit(false));
    } catch (UnsupportedOperationException noDisplay) {
      throw new IOException(
          "This command needs a screen, and none could be opened. Run it on a desktop, or under"
              + " xvfb-run. To host or join without one, add --headless.",
          noDisplay);
    }
  }

  public static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }
}
