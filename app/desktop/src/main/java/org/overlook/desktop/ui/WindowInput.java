package org.overlook.desktop.ui;

import java.io.File;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.desktop.ui.viewport.FlightInput;
import org.overlook.desktop.ui.viewport.Viewport;

/**
 * Sends the window's keys to {@link FlightInput}, unless a control wants them, and opens dropped
 * files.
 */
final class WindowInput {
  private final Scene scene;
  private final WindowState windowState;
  private final Sheets sheets;
  private final TerrainOpener opener;
  private final Runnable showHelp;

  WindowInput(
      Scene scene,
      WindowState windowState,
      Sheets sheets,
      TerrainOpener opener,
      Runnable showHelp) {
    this.scene = scene;
    this.windowState = windowState;
    this.sheets = sheets;
    this.opener = opener;
    this.showHelp = showHelp;
  }

  void listen() {
    scene.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    scene.addEventFilter(
        KeyEvent.KEY_RELEASED,
        key ->
            windowState.flightInput().ifPresent(flightInput -> flightInput.release(key.getCode())));
    scene
        .getWindow()
        .focusedProperty()
        .addListener(
            (changed, was, now) -> windowState.flightInput().ifPresent(FlightInput::releaseAll));
    // After a click on a button, the arrows should fly rather than walk along the toolbar.
    scene.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        click -> {
          if (!keepsFocus(click.getPickResult().getIntersectedNode())) {
            focusView();
          }
        });
    sheets.showing().addListener((changed, was, now) -> focusView());
    windowState.atStart().addListener((changed, was, now) -> focusView());
    windowState.screen().addListener((changed, was, now) -> focusView());
    scene.setOnDragOver(
        drag -> {
          if (drag.getDragboard().hasFiles() && mayOpen()) {
            drag.acceptTransferModes(TransferMode.COPY);
          }
        });
    scene.setOnDragDropped(
        drop -> {
          opener.open(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
          drop.setDropCompleted(true);
        });
  }

  private boolean mayOpen() {
    return !windowState.inClass().get() && !sheets.showing().get();
  }

  private void press(KeyEvent key) {
    boolean typing = scene.getFocusOwner() instanceof TextInputControl;
    if (sheets.showing().get() || (typing && key.getCode() != KeyCode.ESCAPE)) {
      return;
    }
    if (key.getCode() == KeyCode.F1) {
      showHelp.run();
    } else if (key.getCode() == KeyCode.ESCAPE) {
      windowState
          .viewport()
          .getValue()
          .filter(Viewport::isFocused)
          .ifPresent(shown -> shown.tools().deselect());
      focusView();
    } else if (key.isShortcutDown() && key.getCode() == KeyCode.O && mayOpen()) {
      opener.choose();
    } else if (!key.isShortcutDown() && !key.isAltDown() && !windowState.atStart().get()) {
      windowState.flightInput().ifPresent(flightInput -> flightInput.press(key.getCode()));
      // Left alone, an arrow would also move the focus.
      if (key.getCode().isArrowKey()) {
        key.consume();
      }
    }
  }

  private void focusView() {
    if (!sheets.showing().get() && !windowState.atStart().get()) {
      windowState.viewport().getValue().ifPresent(Viewport::requestFocus);
    }
  }

  private static boolean keepsFocus(@Nullable Node clicked) {
    return clicked != null
        && (clicked instanceof TextInputControl
            || clicked instanceof ComboBoxBase
            || clicked.getStyleClass().contains("keeps-focus")
            || keepsFocus(clicked.getParent()));
  }
}
