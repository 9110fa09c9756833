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
import java.util.List;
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
import org.overlook.desktop.ui.kit.DropDowns;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.kit.Units;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.Numerals;
import org.overlook.terrain.grid.HeightGrid;

/** The controls that some tools have besides clicks on the ground. */
final class ToolControls {
  private static final double RISE_SECONDS = 30;
  private static final double FARTHEST_LEVEL_METRES = 100_000;
  private static final List<Double> EYES_METRIC = List.of(1.7, 10.0, 30.0, 100.0, 300.0);
  private static final List<Double> EYES_FEET = List.of(1.7, 9.144, 30.48, 91.44, 304.8);

  private final Fieldwork fieldwork;
  private final Toasts toasts;
  private final Preferences preferences;
  private final HeightGrid.Summary heights;
  private final Slider level;
  private final TextField typed = new TextField();
  private final ToggleButton rise = toggle("field.rise.start", Styles.SMALL);
  private final BooleanProperty unbounded = new SimpleBooleanProperty();
  private boolean showing;
  private double typedMetres = Double.NaN;

  ToolControls(Viewport viewport, Toasts toasts, Preferences preferences) {
    this.fieldwork = viewport.session().fieldwork();
    this.toasts = toasts;
    this.preferences = preferences;
    this.heights = viewport.landscape().terrain().heights().summary();
    level = wide(new Slider(heights.minMetres(), heights.maxMetres(), heights.minMetres()));
    level.setId("flood-level");
    level.setAccessibleText(Messages.of("field.water"));
    level.setBlockIncrement(range() / 200);
    level.valueProperty().addListener((changed, was, now) -> setLevel(now.doubleValue(), 0));
    typed.setId("flood-typed");
    typed.setPrefColumnCount(4);
    typed.setAccessibleText(Messages.of("field.water"));
    typed.setOnAction(entered -> enter());
    rise.setOnAction(
        pressed -> setLevel(level.getValue(), rise.isSelected() ? range() / RISE_SECONDS : 0));
  }

  /** The measurement that a tool starts with when it is selected. */
  Measurement first(Measurement.Tool tool) {
    double metres =
        tool == Measurement.Tool.FLOOD ? heights.minMetres() + range() / 5 : EYES_METRIC.get(0);
    return Measurement.of(tool).withMetres(metres, 0);
  }

  /** The present measurement, with a rising flood fixed at the level that it has now reached. */
  Measurement present(long nowNanos) {
    Measurement measurement = fieldwork.measurement().get();
    double metres = measurement.metresAfter(fieldwork.measurement().secondsOld(nowNanos));
    return measurement.metresPerSecond() == 0
        ? measurement
        : measurement.withMetres(Math.min(heights.maxMetres(), metres), 0);
  }

  Node flood() {
    Button everywhere =
        button(
            "field.flood.all",
            () -> fieldwork.changeMeasurement(it -> present(System.nanoTime()).at(List.of())),
            Styles.SMALL);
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
            units == Units.FEET ? EYES_FEET : EYES_METRIC,
            fieldwork.measurement().get().metres(),
            metres -> Messages.of("field.eye", units.distance(metres)));
    eye.setId("viewshed-eye");
    eye.setAccessibleText(Messages.of("field.eye.name"));
    eye.valueProperty()
        .addListener(
            (changed, was, now) -> fieldwork.changeMeasurement(it -> it.withMetres(now, 0)));
    return row(styled(eye, Styles.SMALL));
  }

  void show(Measurement present) {
    if (present.tool() == Measurement.Tool.FLOOD) {
      showing = true;
      level.setValue(Math.max(level.getMin(), Math.min(level.getMax(), present.metres())));
      showing = false;
      unbounded.set(present.points().isEmpty());
      if (fieldwork.measurement().get().metresPerSecond() > 0
          && present.metres() >= heights.maxMetres()) {
        setLevel(present.metres(), 0);
      }
      rise.setSelected(fieldwork.measurement().get().metresPerSecond() > 0);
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

  /** A typed level may lie beyond the slider's ends, as a lake does above a map of its bed. */
  private void enter() {
    double metres = preferences.units().toMetres(Numerals.read(typed.getText()).orElse(Double.NaN));
    if (Math.abs(metres) <= FARTHEST_LEVEL_METRES) {
      typedMetres = metres;
      setLevel(metres, 0);
    } else {
      toasts.show(Messages.of("field.water.wrong", typed.getText()));
    }
  }

  private void setLevel(double metres, double rate) {
    if (!showing) {
      fieldwork.changeMeasurement(it -> it.withMetres(metres, rate));
    }
  }

  private double range() {
    return heights.maxMetres() - heights.minMetres();
  }
}
