package org.overlook.app.ui.kit;

import java.util.concurrent.Executor;
import javafx.stage.Stage;
import org.overlook.app.home.Home;

/**
 * What the window lends to the screens in it.
 *
 * @param workers the small pool that builds chunks
 */
public record Shell(
    Stage window,
    Home home,
    Preferences preferences,
    Sheets sheets,
    Notices notices,
    Jobs jobs,
    Executor workers) {}
