package org.overlook.lab.sync;

import java.time.Duration;
import java.util.List;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.network.sim.Link;

/**
 * One setting of everything that the experiment varies.
 *
 * @param resyncInterval in frames of whichever side issues the command
 * @param serverFps how often the leader draws, and so sends
 */
public record SyncCondition(
    SyncMethod method,
    int resyncInterval,
    Link link,
    TestFlight.Kind flight,
    int serverFps,
    int clientFps) {

  /** The paper's intervals. */
  public static final List<Integer> RESYNC_INTERVALS = List.of(5, 20, 100);

  /** The paper's frame rate. */
  public static final int SERVER_FPS = 30;

  /** Our assumption: the paper's client was set to 30, but only a slower one fills its queue. */
  public static final int CLIENT_FPS = 29;

  public SyncCondition {
    within(resyncInterval, 1, 1000, "A resync interval");
    within(serverFps, 5, 120, "A frame rate");
    within(clientFps, 5, 120, "A frame rate");
  }

  /**
   * This condition with any interval that its method ignores set to 1, so that duplicates are equal
   * and run only once.
   */
  SyncCondition inEffect() {
    return method.hasResync()
        ? this
        : new SyncCondition(method, 1, link, flight, serverFps, clientFps);
  }

  Duration serverPeriod() {
    return Duration.ofSeconds(1).dividedBy(serverFps);
  }

  public Duration clientPeriod() {
    return Duration.ofSeconds(1).dividedBy(clientFps);
  }

  static void within(int value, int least, int most, String what) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          what + " must be from " + least + " to " + most + ", not " + value);
    }
  }
}
