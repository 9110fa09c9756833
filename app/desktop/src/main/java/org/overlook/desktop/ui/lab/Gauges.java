package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.scene.layout.HBox;
import org.overlook.lab.measure.Figures;
import org.overlook.lab.measure.Miss;
import org.overlook.lab.sync.Demonstration;
import org.overlook.lab.sync.Demonstration.Moment;

/** The four measures, over the last ten seconds. */
final class Gauges extends HBox {
  private final Gauge queue = new Gauge("lab.queue", 5);
  private final Gauge dropped = new Gauge("lab.dropped", 5);
  private final Gauge divergence = new Gauge("lab.divergence", 5);
  private final Gauge stutter = new Gauge("lab.stutter", 1);

  Gauges() {
    styled(this, "gauges").getChildren().addAll(queue, dropped, divergence, stutter);
  }

  void show(Demonstration shown) {
    List<Moment> recent = shown.recent();
    int capacity = shown.capacity();
    Figures figures = Figures.of(recent.stream().map(Moment::miss).toList());
    double[] drops = each(recent, moment -> moment.follower().dropped());
    queue.show(
        shown.now().follower().waiting(),
        each(recent, moment -> moment.follower().waiting()),
        capacity);
    dropped.show(DoubleStream.of(drops).max().orElseThrow(), drops, capacity);
    divergence.show(
        figures.divergenceP99(), each(recent, moment -> moment.miss().divergence()), capacity);
    stutter.show(
        figures.stutterPercent(),
        each(recent, moment -> moment.miss().step() == Miss.Step.STUTTER ? 1 : 0),
        capacity);
  }

  private static double[] each(List<Moment> moments, ToDoubleFunction<Moment> measure) {
    return moments.stream().mapToDouble(measure).toArray();
  }
}
