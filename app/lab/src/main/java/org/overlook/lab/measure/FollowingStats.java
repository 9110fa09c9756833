package org.overlook.lab.measure;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How well a student's track follows the instructor's, over many frames.
 *
 * @param divergenceP99 the distance to where the instructor is at that instant, in frames of flight
 * @param stutterPercent frames whose step, as a vector, is more than 25% off the instructor's
 * @param headingP99 the difference in heading, in degrees
 */
public record FollowingStats(
    int frames, double divergenceP99, double stutterPercent, double headingP99) {
  /** Counts every frame of the student's, from the first, that the instructor's track covers. */
  public static FollowingStats of(RecordedTrack instructor, RecordedTrack student) {
    return of(FrameError.each(instructor, student));
  }

  /** Pools frames, which may come from several runs. */
  public static FollowingStats of(List<FrameError> errors) {
    long steps =
        errors.stream().filter(frameError -> frameError.step() != FrameError.Step.FIRST).count();
    long stutters =
        errors.stream().filter(frameError -> frameError.step() == FrameError.Step.STUTTER).count();
    return new FollowingStats(
        errors.size(),
        p99(errors, FrameError::divergence),
        100.0 * stutters / steps,
        p99(errors, FrameError::headingDegrees));
  }

  public boolean meetTargets() {
    return divergenceP99 <= 1 && stutterPercent < 1 && headingP99 <= 2;
  }

  private static double p99(List<FrameError> errors, ToDoubleFunction<FrameError> measure) {
    double[] values = errors.stream().mapToDouble(measure).sorted().toArray();
    return values[(int) Math.ceil(0.99 * values.length) - 1];
  }
}
