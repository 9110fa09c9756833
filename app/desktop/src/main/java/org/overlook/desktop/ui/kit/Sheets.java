package org.overlook.desktop.ui.kit;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Dialogs that lie over the window, one at a time, rather than in windows of their own. */
public final class Sheets {
  private final StackPane layer = styled(new StackPane(), "sheet-layer");

  public Sheets() {
    layer.setVisible(false);
  }

  public Node layer() {
    return layer;
  }

  public ObservableBooleanValue showing() {
    return layer.visibleProperty();
  }

  /** Replaces any sheet that is open. Escape presses the first button, and Enter the last. */
  public void show(String title, Node body, Button... buttons) {
    buttons[0].setCancelButton(true);
    Button last = buttons[buttons.length - 1];
    last.setDefaultButton(buttons.length > 1);
    VBox sheet =
        styled(
            new VBox(paragraph(title, Styles.TITLE_3), body, styled(new HBox(buttons), "buttons")),
            "sheet");
    sheet.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          // A radio button or check box would treat Enter as Space, and not press the default
          // button.
          boolean choosing =
              key.getTarget() instanceof RadioButton || key.getTarget() instanceof CheckBox;
          if (choosing
              && key.getCode() == KeyCode.ENTER
              && last.isDefaultButton()
              && !last.isDisabled()) {
            key.consume();
            last.fire();
          }
        });
    sheet.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    layer.getChildren().setAll(sheet);
    layer.setVisible(true);
    Node first = body.lookup(".text-field");
    Platform.runLater((first != null ? first : last)::requestFocus);
  }

  public void close() {
    layer.setVisible(false);
    layer.getChildren().clear();
  }

  public Button cancelButton() {
    return button("sheet.cancel", this::close);
  }

  public void tell(String title, String message) {
    show(title, paragraph(message, "sheet-body"), button("sheet.ok", this::close, Styles.ACCENT));
  }

  /**
   * Asks before something that cannot be undone. The bundle must hold the key with ".title",
   * ".text" and ".yes".
   */
  public void confirm(String key, Runnable action, Object... named) {
    Runnable yes =
        () -> {
          close();
          action.run();
        };
    show(
        Messages.of(key + ".title", named),
        paragraph(Messages.of(key + ".text"), "sheet-body"),
        cancelButton(),
        button(key + ".yes", yes, Styles.DANGER));
  }
}
