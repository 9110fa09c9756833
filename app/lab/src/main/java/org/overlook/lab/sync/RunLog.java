package org.overlook.lab.sync;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.FrameError;
import org.overlook.lab.measure.RecordedTrack;

/** What both ends did in one run. Each may write from its own thread. */
final class RunLog implements FrameObserver {
  private final RecordedTrack led = new RecordedTrack();
  private final RecordedTrack drawn = new RecordedTrack();
  private final List<Integer> droppedAtResyncs = new ArrayList<>();
  private boolean counting;
  private boolean drawing;

  /** What a run comes to, once its tracks are no longer needed. */
  record Summary(List<FrameError> misses, int droppedMax, List<Integer> samples) {}

  @Override
  public synchronized void led(View view, long nanos) {
    led.add(nanos / 1e6, view.pose());
  }

  @Override
  public synchronized void drew(ClientFrame frame, long nanos) {
    drawing = true;
    if (counting) {
      drawn.add(nanos / 1e6, frame.view().pose());
      if (frame.resynced()) {
        droppedAtResyncs.add(frame.dropped());
      }
    }
  }

  synchronized boolean isDrawing() {
    return drawing;
  }

  /** Starts to count the client's frames. */
  synchronized void begin() {
    counting = true;
  }

  /**
   * Sums up the run. Resyncs are sampled evenly through it, but the most dropped is taken over all
   * of them.
   */
  synchronized Summary summary(int samples) {
    int resyncs = droppedAtResyncs.size();
    int taken = Math.min(samples, resyncs);
    return new Summary(
        FrameError.each(led, drawn),
        droppedAtResyncs.stream().max(Integer::compare).orElse(0),
        IntStream.range(0, taken)
            .mapToObj(i -> droppedAtResyncs.get(i * resyncs / taken))
            .toList());
  }
}
