package org.overlook.lab.sync;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.FrameError;
import org.overlook.lab.measure.RecordedTrack.Fix;

/**
 * Runs one condition for a person to watch. Each step advances it by one of the client's frames.
 */
public final class SyncDemo {
  private static final int SECONDS_KEPT = 10;

  /** A frame of the client's, beside where the leader is at that very instant. */
  public record Moment(View leader, ClientFrame follower, FrameError miss) {}

  private final SyncCondition condition;
  private final Deque<Moment> recent = new ArrayDeque<>();
  private final SimulatedRun run;

  /** Starts ten seconds in, so that there are figures at once. */
  public SyncDemo(Airspace airspace, SyncCondition condition) {
    this.condition = condition;
    run = new SimulatedRun(airspace, condition, 1, new Watcher(airspace));
    run.runFor(Duration.ofSeconds(SECONDS_KEPT));
  }

  public SyncCondition condition() {
    return condition;
  }

  public void step() {
    run.runFor(condition.clientPeriod());
  }

  public Moment now() {
    return recent.getLast();
  }

  /** The last ten seconds, oldest first. */
  public List<Moment> recent() {
    return List.copyOf(recent);
  }

  /** How many moments there are in ten seconds. */
  public int capacity() {
    return SECONDS_KEPT * condition.clientFps();
  }

  private final class Watcher implements FrameObserver {
    private final Airspace airspace;
    private @Nullable View led;
    private long ledNanos;
    private @Nullable Fix was;
    private @Nullable Fix shouldHaveBeen;

    Watcher(Airspace airspace) {
      this.airspace = airspace;
    }

    @Override
    public void led(View view, long nanos) {
      led = view;
      ledNanos = nanos;
    }

    @Override
    public void drew(ClientFrame frame, long nanos) {
      // The controls change only at the leader's frames, so this is exact and not a guess.
      View leader = Objects.requireNonNull(led).after((nanos - ledNanos) / 1e9, airspace);
      Fix is = fix(frame.view(), nanos);
      Fix should = fix(leader, nanos);
      if (was != null && shouldHaveBeen != null) {
        recent.addLast(new Moment(leader, frame, FrameError.of(was, is, shouldHaveBeen, should)));
      }
      if (recent.size() > capacity()) {
        recent.removeFirst();
      }
      was = is;
      shouldHaveBeen = should;
    }

    private static Fix fix(View view, long nanos) {
      return new Fix(nanos / 1e6, view.pose().position(), view.pose().headingDegrees());
    }
  }
}
