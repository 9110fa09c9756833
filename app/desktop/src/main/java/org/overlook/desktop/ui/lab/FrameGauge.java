package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import org.overlook.desktop.ui.kit.Messages;

/** A figure, over a plot of each recent frame with the newest on the right. */
final class FrameGauge extends VBox {
  private final String key;
  private final double leastTop;
  private final Label reading = label("", "reading");
  private final Polygon area = styled(new Polygon(), "area");
  private final Pane plot = styled(new Pane(area), "plot");

  /** The plot's scale reaches at least {@code leastTop}, so that small values look small. */
  FrameGauge(String key, double leastTop) {
    this.key = key;
    this.leastTop = leastTop;
    area.setManaged(false);
    Label name = label(Messages.of(key), "field-name");
    name.setLabelFor(reading);
    reading.setId(key.replace('.', '-'));
    Tooltip.install(this, new Tooltip(Messages.of(key + ".about")));
    wide(styled(this, "gauge")).getChildren().addAll(name, reading, plot);
  }

  /**
   * Shows a figure over one value for each recent frame. {@code capacity} frames would fill the
   * plot.
   */
  void show(Number figure, double[] values, int capacity) {
    reading.setText(Messages.of(key + ".value", figure));
    double top = Math.max(leastTop, DoubleStream.of(values).max().orElse(0));
    double width = plot.getWidth() / capacity;
    double floor = plot.getHeight();
    List<Double> corners = new ArrayList<>();
    double x = plot.getWidth() - values.length * width;
    double y = floor;
    for (double value : values) {
      double next = Math.rint(floor * (1 - value / top));
      if (next != y) {
        Collections.addAll(corners, x, y, x, next);
        y = next;
      }
      x += width;
    }
    Collections.addAll(corners, x, y, x, floor);
    area.getPoints().setAll(corners);
  }
}
