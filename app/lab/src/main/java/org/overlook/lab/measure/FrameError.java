package org.overlook.lab.measure;

import java.util.ArrayList;
import java.util.List;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.RecordedTrack.Fix;
import org.overlook.terrain.geo.Vector3;

/**
 * How far one of a student's frames is from the instructor at the same instant.
 *
 * @param divergence the distance between them, in frames of flight
 */
public record FrameError(double divergence, double headingDegrees, Step step) {
  /** How far a test flight goes in one frame, at 30 a second. */
  public static final double FRAME_METRES = TestFlight.METRES_PER_SECOND / 30;

  /** How the frame was reached from the one before. */
  public enum Step {
    FIRST,
    EVEN,
    /** As a vector, more than 25% off the instructor's step over the same time. */
    STUTTER
  }

  /** The error of each of the student's frames that the instructor's track covers. */
  public static List<FrameError> each(RecordedTrack instructor, RecordedTrack student) {
    List<Fix> drawn =
        student.fixes().stream().filter(it -> instructor.covers(it.millis())).toList();
    List<Fix> right = drawn.stream().map(it -> instructor.at(it.millis())).toList();
    List<FrameError> errors = new ArrayList<>();
    for (int i = 0; i < drawn.size(); i++) {
      Fix is = drawn.get(i);
      Fix should = right.get(i);
      errors.add(
          i == 0 ? of(is, should, Step.FIRST) : of(drawn.get(i - 1), is, right.get(i - 1), should));
    }
    return errors;
  }

  /** Takes two frames of the student's, and the instructor at the same two instants. */
  public static FrameError of(Fix was, Fix is, Fix shouldHaveBeen, Fix should) {
    Vector3 taken = is.position().minus(was.position());
    Vector3 right = should.position().minus(shouldHaveBeen.position());
    return of(
        is, should, taken.minus(right).length() > right.length() / 4 ? Step.STUTTER : Step.EVEN);
  }

  private static FrameError of(Fix is, Fix should, Step step) {
    return new FrameError(
        is.position().minus(should.position()).length() / FRAME_METRES,
        Math.abs(Math.IEEEremainder(is.headingDegrees() - should.headingDegrees(), 360)),
        step);
  }
}
