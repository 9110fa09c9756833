package org.overlook.desktop.render.scene;

/**
 * Lowers detail to keep the frame rate while the view moves, and restores it at rest. Anti-aliasing
 * more than doubles a frame's cost without a graphics card, so it is used in motion only after a
 * run of fast frames.
 */
public final class AdaptiveQuality {
  public static final double FINEST_PIXELS = 2;
  public static final double COARSEST_PIXELS = 6;

  private static final double SLOW_SECONDS = 1.0 / 40;
  private static final double QUICK_SECONDS = 1.0 / 54;
  private static final double REST_AFTER_SECONDS = 0.3;
  private static final double SMOOTH_AFTER_SECONDS = 1;

  /** The error that the ground may have on screen, and whether edges are anti-aliased. */
  public record Level(double pixels, boolean smoothEdges) {
    public static final Level BEST = new Level(FINEST_PIXELS, true);
  }

  private double movingPixels = FINEST_PIXELS;
  private double typicalSeconds = QUICK_SECONDS;
  private double quickFor;
  private double stillFor;
  private boolean smoothWhileMoving;
  private boolean smoothProvedSlow;

  /**
   * The level for the next frame, given how long the last one took and whether the ground had
   * finished refining in it.
   */
  public Level next(double frameSeconds, boolean moving, boolean settled) {
    if (moving && stillFor == 0) {
      learn(frameSeconds);
    }
    stillFor = moving ? 0 : stillFor + frameSeconds;
    if (stillFor < REST_AFTER_SECONDS) {

      return new Level(movingPixels, smoothWhileMoving);
    }
    boolean justRested = stillFor - frameSeconds < REST_AFTER_SECONDS;
    return new Level(FINEST_PIXELS, smoothWhileMoving || (settled && !justRested));
  }

  private void learn(double frameSeconds) {
    // One slow frame says little about the machine, so it counts as three typical ones at most.
    typicalSeconds += 0.15 * (Math.min(frameSeconds, 3 * typicalSeconds) - typicalSeconds);
    quickFor = typicalSeconds < QUICK_SECONDS ? quickFor + frameSeconds : 0;
    if (typicalSeconds > SLOW_SECONDS && smoothWhileMoving) {
      smoothWhileMoving = false;
      smoothProvedSlow = true;
      typicalSeconds = QUICK_SECONDS;
    } else if (typicalSeconds > SLOW_SECONDS) {
      movingPixels = Math.min(COARSEST_PIXELS, movingPixels * 1.1);
    } else if (typicalSeconds < QUICK_SECONDS) {
      movingPixels = Math.max(FINEST_PIXELS, movingPixels / 1.01);
      smoothWhileMoving |=
          !smoothProvedSlow && movingPixels == FINEST_PIXELS && quickFor > SMOOTH_AFTER_SECONDS;
    }
  }
}
