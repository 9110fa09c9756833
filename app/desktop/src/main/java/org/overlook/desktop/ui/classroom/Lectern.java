package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.overlook.core.classroom.StandingRules;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.core.classroom.leading.Rules.Mode;
import org.overlook.core.storage.Settings;
import org.overlook.desktop.ui.kit.Pills;
import org.overlook.desktop.ui.kit.Words;

/** The instructor's controls for the class as a whole. They show the host's rules, not clicks. */
final class Lectern extends VBox {
  private final LeadClient lead;
  private final Pills<Mode> modes =
      new Pills<>(List.of(Mode.LEAD, Mode.LOOK_AROUND, Mode.EXPLORE), Lectern::pill, Mode.LEAD);
  private final ToggleButton eyesUp = toggle("lectern.eyes");
  private final CheckBox mayLeave = new CheckBox(Words.of("lectern.leave"));
  private Optional<Rules> shown = Optional.empty();

  Lectern(LeadClient lead, Settings settings) {
    this.lead = lead;
    modes.onChange(mode -> order(Rules::in, mode));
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
    mayLeave.setOnAction(
        pressed -> {
          order(Rules::lettingLeave, mayLeave.isSelected());
          StandingRules.rememberMayLeave(settings, mayLeave.isSelected());
        });
    styled(this, "lectern").getChildren().addAll(modes, row(wide(gather), eyesUp), mayLeave);
  }

  void refresh() {
    Rules rules = lead.rules();
    if (!shown.equals(Optional.of(rules))) {
      shown = Optional.of(rules);
      modes.show(rules.mode());
      eyesUp.setSelected(rules.eyesUp());
      mayLeave.setSelected(rules.mayLeave());
      mayLeave.setDisable(rules.mode() == Mode.EXPLORE);
    }
  }

  private static ToggleButton pill(Mode mode) {
    String key =
        switch (mode) {
          case LEAD -> "lectern.lead";
          case LOOK_AROUND -> "lectern.look";
          case EXPLORE -> "lectern.explore";
        };
    ToggleButton pill = toggle(key);
    pill.setTooltip(new Tooltip(Words.of(key + ".hint")));
    return pill;
  }

  private <T> void order(BiFunction<Rules, T, Rules> change, T value) {
    lead.order(rules -> change.apply(rules, value));
  }
}
