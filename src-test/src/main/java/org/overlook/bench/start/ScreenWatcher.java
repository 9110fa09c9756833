package org.overlook.bench.start;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.time.Duration;
import java.util.Arrays;

/**
 * Reads the pixels of an otherwise empty 1280 x 720 screen, to tell when a user would first see
 * something.
 */
final class ScreenWatcher {
  /**
   * Something to wait for. It is showing once its patch of the screen has at least a number of
   * distinct colours.
   */
  enum Sight {
    /**
     * The colours come from anti-aliased text. A window that is open but not yet painted has none.
     */
    WINDOW(new Rectangle(0, 0, 300, 90), 20),
    /** The sky alone cannot have this many colours, since it changes only from row to row. */
    TERRAIN(new Rectangle(760, 330, 60, 40), 200);

    @SuppressWarnings("ImmutableEnumChecker") // The rectangle is never changed.
    private final Rectangle patch;

    private final int colours;

    Sight(Rectangle patch, int colours) {
      this.patch = patch;
      this.colours = colours;
    }
  }

  private static final Duration TIMEOUT = Duration.ofMinutes(2);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(25);

  private final Robot robot = new Robot();

  ScreenWatcher() throws AWTException {
    robot.mouseMove(0, 719);
  }

  /** Waits until the sight is showing, and returns the seconds since the run started. */
  double secondsUntil(Sight sight, StartRun run) throws InterruptedException {
    while (!sees(sight)) {
      if (run.seconds() > TIMEOUT.toSeconds()) {
        throw new IllegalStateException("No " + sight + " appeared");
      }
      run.waitWhileRunning(POLL_INTERVAL);
    }
    return run.seconds();
  }

  void awaitBare() {
    while (sees(Sight.WINDOW) || sees(Sight.TERRAIN)) {
      Thread.onSpinWait();
    }
  }

  private boolean sees(Sight sight) {
    Rectangle patch = sight.patch;
    int[] pixels =
        robot
            .createScreenCapture(patch)
            .getRGB(0, 0, patch.width, patch.height, null, 0, patch.width);
    return Arrays.stream(pixels).distinct().limit(sight.colours).count() == sight.colours;
  }
}
