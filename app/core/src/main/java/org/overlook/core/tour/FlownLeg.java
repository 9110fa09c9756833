package org.overlook.core.tour;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Vector3;

/** A flight as it was flown by hand, on a smooth curve through its fixes. */
final class FlownLeg implements Leg {
  private final Airspace airspace;
  private final double[] times;
  private final List<Pose> poses;

  /** Takes at least one fix. */
  FlownLeg(List<Stop.Fix> fixes, Airspace airspace) {
    this.airspace = airspace;
    List<Stop.Fix> ordered =
        fixes.stream().sorted(Comparator.comparingDouble(Stop.Fix::seconds)).toList();
    times = ordered.stream().mapToDouble(fix -> fix.seconds() - ordered.get(0).seconds()).toArray();
    poses = ordered.stream().map(fix -> Viewpoints.pose(fix.view(), airspace)).toList();
  }

  @Override
  public double seconds() {
    return times[times.length - 1];
  }

  @Override
  public View at(double elapsedSeconds) {
    double time = Math.max(0, Math.min(seconds(), elapsedSeconds));
    int found = Arrays.binarySearch(times, time);
    if (found >= 0) {
      return Viewpoints.cockpit(poses.get(found));
    }
    int next = -found - 1;
    double span = times[next] - times[next - 1];
    double t = (time - times[next - 1]) / span;
    Pose straight = poses.get(next - 1).towards(poses.get(next), t);
    Vector3 chord = poses.get(next).position().minus(poses.get(next - 1).position());
    // Hermite's cubic, as what it adds to the straight line.
    Vector3 bend =
        velocity(next - 1)
            .times(span)
            .minus(chord)
            .times(1 - t)
            .minus(velocity(next).times(span).minus(chord).times(t))
            .times(t * (1 - t));
    return Viewpoints.cockpit(straight.at(airspace.aboveGround(straight.position().plus(bend))));
  }

  private Vector3 velocity(int fix) {
    int before = Math.max(0, fix - 1);
    int after = Math.min(times.length - 1, fix + 1);
    return poses
        .get(after)
        .position()
        .minus(poses.get(before).position())
        .times(1 / (times[after] - times[before]));
  }
}
