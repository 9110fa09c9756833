package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.draft.ViewFraming;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;

/**
 * Sends clicks on the ground to the editor. It stays selected when the page, and so its button, is
 * rebuilt.
 */
final class GroundClickTool {
  private final LessonSite site;
  private final ToggleButton held = new ToggleButton();
  private final StringProperty purpose = new SimpleStringProperty("");
  private Consumer<Place> action = place -> {};

  GroundClickTool(Viewport viewport, LessonSite site) {
    this.site = site;
    viewport.tools().adopt(held);
    held.selectedProperty()
        .addListener(
            (changed, was, on) -> {
              viewport.onGroundClick(on ? Optional.of(this::click) : Optional.empty());
              if (!on) {
                purpose.set("");
              }
            });
  }

  /** A button that turns the tool on and off, with a hint under it while it is on. */
  Node button(String key, Ikon icon, String hint, Supplier<Consumer<Place>> start, Node... beside) {
    ToggleButton button = wide(toggle(key, Styles.SMALL));
    button.setGraphic(new FontIcon(icon));
    ObservableValue<Boolean> mine = purpose.isEqualTo(key);
    Label how = shownWhile(mine, paragraph(Messages.of(hint), "hint"));
    button.setSelected(mine.getValue());
    how.visibleProperty().addListener((changed, was, on) -> button.setSelected(on));
    button.setOnAction(
        pressed -> {
          if (button.isSelected()) {
            select(key, start.get());
          } else {
            deselect();
          }
        });
    HBox buttons = row(button);
    buttons.getChildren().addAll(beside);
    return styled(new VBox(buttons, how), "field");
  }

  void select(String key, Consumer<Place> clicked) {
    action = clicked;
    held.setSelected(true);
    purpose.set(key);
  }

  void deselect() {
    held.setSelected(false);
  }

  private void click(MapPoint point) {
    action.accept(ViewFraming.rounded(site.frame().toPlace(point)));
  }
}
