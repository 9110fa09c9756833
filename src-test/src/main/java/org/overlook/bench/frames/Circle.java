package org.overlook.bench.frames;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import org.overlook.core.world.flight.Orbiting;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.render.scene.Daylight;
import org.overlook.desktop.render.scene.Ground;
import org.overlook.desktop.render.scene.Quality;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.terrain.geo.Vector3;

/** One timed circle round a point. It starts once the first picture has been refined and drawn. */
final class Circle extends AnimationTimer {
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
  private final Quality quality = new Quality();
  private final List<Double> frameMillis = new ArrayList<>();
  private final List<Ground.Drawn> frames = new ArrayList<>();
  private final CompletableFuture<Result> result = new CompletableFuture<>();
  private final long madeNanos = System.nanoTime();
  private Optional<Daylight> daylight = Optional.empty();
  private int stillFrames;
  private double firstPictureSeconds;
  private long startNanos;
  private long lastNanos;

  Circle(TerrainView view, Vector3 centre, double seconds, boolean adaptive) {
    this.view = view;
    this.centre = centre;
    this.seconds = seconds;
    this.adaptive = adaptive;
  }

  /** Has the sun go from 7 in the morning to 5 in the evening meanwhile, on 18 May. */
  void moveSun(Daylight light) {
    daylight = Optional.of(light);
  }

  CompletableFuture<Result> result() {
    return result;
  }

  @Override
  public void handle(long pulseNanos) {
    long now = System.nanoTime();
    Quality.Level held = new Quality.Level(Quality.FINEST_PIXELS, false);
    if (stillFrames < STILL_FRAMES) {
      // A hair's movement makes JavaFX really paint these frames.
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
      daylight.ifPresent(
          light -> light.follow(Optional.of(new Sun(138, 7 + 10 * share, 0).direction(46.2))));
      if (share >= 1) {
        stop();
        result.complete(summary((now - startNanos) / 1e9));
      }
    }
    lastNanos = now;
  }

  private Ground.Drawn draw(double headingDegrees, Quality.Level level) {
    return view.draw(
        Orbiting.still(centre, headingDegrees, PITCH_DEGREES, RANGE_METRES).pose(), level);
  }

  private Result summary(double elapsedSeconds) {
    List<Double> sorted = frameMillis.stream().sorted().toList();
    return new Result(
        sorted.size() / elapsedSeconds,
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() - 1),
        frames.stream().map(Ground.Drawn::triangles).sorted().toList().get(frames.size() / 2),
        frames.stream().mapToDouble(Ground.Drawn::errorPixels).max().orElseThrow(),
        firstPictureSeconds,
        daylight.map(Daylight::bakes).orElse(0));
  }
}
