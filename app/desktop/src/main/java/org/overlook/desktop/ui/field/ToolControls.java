package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.MeasuringTools;
import org.overlook.core.field.Units;
import org.overlook.desktop.ui.kit.DropDowns;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.Numerals;
import org.overlook.terrain.grid.HeightGrid;

/** The controls that some tools have besides clicks on the ground. */
final class ToolControls {

  private final Fieldwork fieldwork;
  private final MeasuringTools tools;
  private final Toasts toasts;
  private final Preferences preferences;

  private final Slider level;
  private final TextField typed = new TextField();
  private final ToggleButton rise = toggle("field.rise.start", Styles.SMALL);
  private final BooleanProperty unbounded = new SimpleBooleanProperty();
  private boolean showing;
  private double typedMetres = Double.NaN;

  ToolControls(Viewport viewport, MeasuringTools tools, Toasts toasts, Preferences preferences) {
    this.fieldwork = viewport.session().fieldwork();
    this.toasts = toasts;
    this.preferences = preferences;
    this.tools = tools;
    HeightGrid.Summary heights = tools.heights();
    level = wide(new Slider(heights.minMetres(), heights.maxMetres(), heights.minMetres()));
    level.setId("flood-level");
    level.setAccessibleText(Messages.of("field.water"));
    level.setBlockIncrement((heights.maxMetres() - heights.minMetres()) / 200);
    level.valueProperty().addListener((changed, was, now) -> setLevel(now.doubleValue(), false));
    typed.setId("flood-typed");
    typed.setPrefColumnCount(4);
    typed.setAccessibleText(Messages.of("field.water"));
    typed.setOnAction(entered -> enter());
    rise.setOnAction(pressed -> setLevel(level.getValue(), rise.isSelected()));
  }

  Node flood() {
    Button everywhere =
        button("field.flood.all", () -> tools.clearPoints(System.nanoTime()), Styles.SMALL);
    everywhere.disableProperty().bind(unbounded);
    return row(
        styled(level, "keeps-focus"),
        styled(typed, Styles.SMALL),
        label(preferences.units().heightUnit()),
        rise,
        everywhere);
  }

  Node viewshed() {
    Units units = preferences.units();
    ChoiceBox<Double> eye =
        DropDowns.of(
            MeasuringTools.eyeHeights(units),
            fieldwork.measurement().get().metres(),
            metres -> Messages.of("field.eye", units.distance(metres)));
    eye.setId("viewshed-eye");
    eye.setAccessibleText(Messages.of("field.eye.name"));
    eye.valueProperty()
        .addListener((changed, was, now) -> tools.setMetres(now, false, System.nanoTime()));
    return row(styled(eye, Styles.SMALL));
  }

  void show(Measurement present) {
    if (present.tool() == Measurement.Tool.FLOOD) {
      showing = true;
      level.setValue(Math.max(level.getMin(), Math.min(level.getMax(), present.metres())));
      showing = false;
      unbounded.set(present.points().isEmpty());
      rise.setSelected(tools.isRising());
      if (!typed.isFocused()) {
        double number = preferences.units().inHeightUnits(present.metres());
        typed.setText(
            BigDecimal.valueOf(number)
                .setScale(present.metres() == typedMetres ? 2 : 0, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
      }
    }
  }

  private void enter() {
    double metres = preferences.units().toMetres(Numerals.read(typed.getText()).orElse(Double.NaN));
    if (Math.abs(metres) <= MeasuringTools.FARTHEST_LEVEL_METRES) {
      typedMetres = metres;
      setLevel(metres, false);
    } else {
      toasts.show(Messages.of("field.water.wrong", typed.getText()));
    }
  }

  private void setLevel(double metres, boolean rising) {
    if (!showing) {
      tools.setMetres(metres, rising, System.nanoTime());
    }
  }
}
