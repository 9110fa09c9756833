package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.overlook.core.field.Units;
import org.overlook.core.world.flight.InstrumentReadings;
import org.overlook.desktop.ui.kit.Messages;

/** The read-outs along the bottom of the view. */
final class Instruments extends HBox {
  /**
   * Higher speeds are not shown: they come from zooming or flying to a place, and would not fit.
   */
  private static final double FASTEST_METRES_PER_SECOND = 2500;

  private final Label speed = gauge("gauge.speed");
  private final Label heading = gauge("gauge.heading");
  private final Label altitude = gauge("gauge.altitude");
  private final Label aboveGround = gauge("gauge.above");
  private final Label position = gauge("gauge.position");
  private List<Object> shown = List.of();

  Instruments() {
    getStyleClass().addAll("floating", "instruments");
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMouseTransparent(true);
  }

  /** Leaves out the read-outs that there is no room for, from the last. */
  void fit(double pixels) {
    double left = pixels - getPadding().getLeft() - getPadding().getRight();
    for (Node gauge : getChildren()) {
      left -= gauge.prefWidth(-1);
      gauge.setVisible(left >= 0);
      gauge.setManaged(left >= 0);
    }
  }

  void show(InstrumentReadings readings, Units units) {
    if (shown.equals(List.of(readings, units))) {
      return;
    }
    shown = List.of(readings, units);
    speed.setText(
        readings.metresPerSecond() < FASTEST_METRES_PER_SECOND
            ? units.speed(readings.metresPerSecond())
            : Messages.of("gauge.none"));
    heading.setText(Units.heading(readings.headingDegrees()));
    altitude.setText(units.height(readings.altitudeMetres()));
    aboveGround.setText(
        readings.aboveGroundMetres().isPresent()
            ? units.height(readings.aboveGroundMetres().getAsDouble())
            : Messages.of("gauge.none"));
    position.setText(
        readings.place().map(Units::place).orElseGet(() -> units.offset(readings.onMap())));
  }

  private Label gauge(String key) {
    Label value = label("", "reading");
    getChildren().add(field(key, value));
    return value;
  }
}
