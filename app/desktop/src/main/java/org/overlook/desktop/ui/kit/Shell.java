package org.overlook.desktop.ui.kit;

import java.util.concurrent.Executor;
import javafx.stage.Stage;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Home;

/**
 * What the window lends to the screens in it.
 *
 * @param workers the small pool that builds chunks
 */
public record Shell(
    Stage window,
    Environment environment,
    Preferences preferences,
    Sheets sheets,
    Toasts toasts,
    Jobs jobs,
    Executor workers) {
  public Home home() {
    return environment.home();
  }
}
