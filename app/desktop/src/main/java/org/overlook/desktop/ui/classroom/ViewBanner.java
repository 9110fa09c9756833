package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A banner at the top of the view that says whose view it is, with at most one button. */
final class ViewBanner extends HBox {
  private final Region dot = new Region();
  private final Label words = label("", Styles.TEXT_BOLD);
  private final Button action = styled(new Button(), Styles.SMALL, Styles.ACCENT);

  ViewBanner(Runnable act) {
    action.setId("banner-action");
    action.setMinWidth(USE_PREF_SIZE);
    action.setOnAction(pressed -> act.run());
    styled(this, "row", "floating", "banner")
        .getChildren()
        .addAll(dot, words, shownWhile(action.textProperty().isNotEmpty(), action));
    visibleProperty().bind(words.textProperty().isNotEmpty());
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    StackPane.setAlignment(this, Pos.TOP_CENTER);
  }

  /** {@code state} names a colour in the CSS. Empty text hides the banner. */
  void show(String state, String text, String actionText) {
    if (!dot.getStyleClass().contains(state)) {
      dot.getStyleClass().setAll("presence", state);
    }
    words.setText(text);
    action.setText(actionText);
  }
}
