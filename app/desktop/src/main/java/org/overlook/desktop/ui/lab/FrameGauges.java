package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.scene.layout.HBox;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.FrameError;
import org.overlook.lab.sync.SyncDemo;
import org.overlook.lab.sync.SyncDemo.Moment;

/**
 * Gauges of the follower's queue, dropped frames, divergence and stutter, over the last ten
 * seconds.
 */
final class FrameGauges extends HBox {
  private final FrameGauge queue = new FrameGauge("lab.queue", 5);
  private final FrameGauge dropped = new FrameGauge("lab.dropped", 5);
  private final FrameGauge divergence = new FrameGauge("lab.divergence", 5);
  private final FrameGauge stutter = new FrameGauge("lab.stutter", 1);

  FrameGauges() {
    styled(this, "gauges").getChildren().addAll(queue, dropped, divergence, stutter);
  }

  void show(SyncDemo shown) {
    List<Moment> recent = shown.recent();
    int capacity = shown.capacity();
    FollowingStats followingStats = FollowingStats.of(recent.stream().map(Moment::miss).toList());
    double[] drops = each(recent, moment -> moment.follower().dropped());
    queue.show(
        shown.now().follower().waiting(),
        each(recent, moment -> moment.follower().waiting()),
        capacity);
    dropped.show(DoubleStream.of(drops).max().orElseThrow(), drops, capacity);
    divergence.show(
        followingStats.divergenceP99(),
        each(recent, moment -> moment.miss().divergence()),
        capacity);
    stutter.show(
        followingStats.stutterPercent(),
        each(recent, moment -> moment.miss().step() == FrameError.Step.STUTTER ? 1 : 0),
        capacity);
  }

  private static double[] each(List<Moment> moments, ToDoubleFunction<Moment> measure) {
    return moments.stream().mapToDouble(measure).toArray();
  }
}
