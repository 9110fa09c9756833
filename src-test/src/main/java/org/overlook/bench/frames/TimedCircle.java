package org.overlook.bench.frames;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.render.scene.AdaptiveQuality;
import org.overlook.desktop.render.scene.GroundRenderer;
import org.overlook.desktop.render.scene.LightBaker;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.terrain.geo.Vector3;

/** One timed circle round a point. It starts once the first picture has been refined and drawn. */
final class TimedCircle extends AnimationTimer {
  private static final double RANGE_METRES = 4600;
  private static final double PITCH_DEGREES = -14;
  private static final int STILL_FRAMES = 10;

  /** The figures of one circle. */
  record Result(
      double framesPerSecond,
      double medianMillis,
      double longestMillis,
      long medianTriangles,
      double worstErrorPixels,
      double firstPictureSeconds,
      int bakes) {}

  private final TerrainView view;
  private final Vector3 centre;
  private final double seconds;
  private final boolean adaptive;
  private final AdaptiveQuality quality = new AdaptiveQuality();
  private final List<Double> frameMillis = new ArrayList<>();
  private final List<GroundRenderer.Drawn> frames = new ArrayList<>();
  private final CompletableFuture<Result> result = new CompletableFuture<>();
  private final long madeNanos = System.nanoTime();
  private Optional<LightBaker> lightBaker = Optional.empty();
  private int stillFrames;
  private double firstPictureSeconds;
  private long startNanos;
  private long lastNanos;

  TimedCircle(TerrainView view, Vector3 centre, double seconds, boolean adaptive) {
    this.view = view;
    this.centre = centre;
    this.seconds = seconds;
    this.adaptive = adaptive;
  }

  /** Moves the sun from 7 in the morning to 5 in the evening of 18 May during the circle. */
  void moveSun(LightBaker light) {
    lightBaker = Optional.of(light);
  }

  CompletableFuture<Result> result() {
    return result;
  }

  @Override
  public void handle(long pulseNanos) {
    long now = System.nanoTime();
    AdaptiveQuality.Level held = new AdaptiveQuality.Level(AdaptiveQuality.FINEST_PIXELS, false);
    if (stillFrames < STILL_FRAMES) {
      // A tiny movement forces JavaFX to paint these frames.
      stillFrames += draw(1e-6 * (stillFrames - STILL_FRAMES), held).settled() ? 1 : 0;
      if (stillFrames <= 3) {
        firstPictureSeconds = (now - madeNanos) / 1e9;
      }
      startNanos = now;
    } else {
      double frameSeconds = (now - lastNanos) / 1e9;
      double share = (now - startNanos) / 1e9 / seconds;
      frameMillis.add(1000 * frameSeconds);
      frames.add(draw(360 * share, adaptive ? quality.next(frameSeconds, true, false) : held));
      lightBaker.ifPresent(
          light -> light.follow(Optional.of(new Sun(138, 7 + 10 * share, 0).direction(46.2))));
      if (share >= 1) {
        stop();
        result.complete(summary((now - startNanos) / 1e9));
      }
    }
    lastNanos = now;
  }

  private GroundRenderer.Drawn draw(double headingDegrees, AdaptiveQuality.Level level) {
    return view.draw(
        OrbitView.still(centre, headingDegrees, PITCH_DEGREES, RANGE_METRES).pose(), level);
  }

  private Result summary(double elapsedSeconds) {
    List<Double> sorted = frameMillis.stream().sorted().toList();
    return new Result(
        sorted.size() / elapsedSeconds,
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() - 1),
        frames.stream()
            .map(GroundRenderer.Drawn::triangles)
            .sorted()
            .toList()
            .get(frames.size() / 2),
        frames.stream().mapToDouble(GroundRenderer.Drawn::errorPixels).max().orElseThrow(),
        firstPictureSeconds,
        lightBaker.map(LightBaker::bakes).orElse(0));
  }
}
