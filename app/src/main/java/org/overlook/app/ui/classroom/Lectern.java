package org.overlook.app.ui.classroom;

import static org.overlook.app.ui.kit.Widgets.button;
import static org.overlook.app.ui.kit.Widgets.row;
import static org.overlook.app.ui.kit.Widgets.styled;
import static org.overlook.app.ui.kit.Widgets.toggle;
import static org.overlook.app.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.overlook.app.leading.LeadClient;
import org.overlook.app.leading.Rules;
import org.overlook.app.leading.Rules.Mode;
import org.overlook.app.ui.kit.Words;

/** The instructor's controls for the class as a whole. They show the host's rules, not clicks. */
final class Lectern extends VBox {
  private final LeadClient lead;
  private final Map<Mode, ToggleButton> modes = new EnumMap<>(Mode.class);
  private final ToggleButton eyesUp = toggle("lectern.eyes");
  private final CheckBox mayLeave = new CheckBox(Words.of("lectern.leave"));
  private Optional<Rules> shown = Optional.empty();
  private boolean refreshing;

  Lectern(LeadClient lead) {
    this.lead = lead;
    HBox pills =
        new HBox(
            mode(Mode.LEAD, "lectern.lead", Styles.LEFT_PILL),
            mode(Mode.LOOK_AROUND, "lectern.look", Styles.CENTER_PILL),
            mode(Mode.EXPLORE, "lectern.explore", Styles.RIGHT_PILL));
    new ToggleGroup().getToggles().addAll(modes.values());
    Button gather =
        button(
            "lectern.gather",
            MaterialDesignA.ARROW_COLLAPSE_ALL,
            () -> lead.order(Rules::gathered),
            Styles.ACCENT);
    eyesUp.setGraphic(new FontIcon(MaterialDesignE.EYE_OUTLINE));
    eyesUp.setTooltip(new Tooltip(Words.of("lectern.eyes.hint")));
    eyesUp.setOnAction(pressed -> order(Rules::withEyesUp, eyesUp.isSelected()));
    mayLeave.setId("lectern-leave");
    mayLeave.setOnAction(pressed -> order(Rules::lettingLeave, mayLeave.isSelected()));
    styled(this, "lectern").getChildren().addAll(pills, row(wide(gather), eyesUp), mayLeave);
  }

  void refresh() {
    Rules rules = lead.rules();
    if (!shown.equals(Optional.of(rules))) {
      shown = Optional.of(rules);
      refreshing = true;
      modes.forEach((mode, pill) -> pill.setSelected(mode == rules.mode()));
      refreshing = false;
      eyesUp.setSelected(rules.eyesUp());
      mayLeave.setSelected(rules.mayLeave());
      mayLeave.setDisable(rules.mode() == Mode.EXPLORE);
    }
  }

  private ToggleButton mode(Mode mode, String key, String style) {
    ToggleButton pill = wide(toggle(key, style));
    pill.setTooltip(new Tooltip(Words.of(key + ".hint")));
    pill.setOnAction(pressed -> pill.setSelected(true));
    // An arrow key selects a pill without pressing it.
    pill.selectedProperty()
        .addListener(
            (changed, was, on) -> {
              if (on && !refreshing) {
                order(Rules::in, mode);
              }
            });
    modes.put(mode, pill);
    return pill;
  }

  private <T> void order(BiFunction<Rules, T, Rules> change, T value) {
    lead.order(rules -> change.apply(rules, value));
  }
}
