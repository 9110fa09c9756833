package org.overlook.core.classroom.leading;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.overlook.core.world.flight.Pose;

/** Moves classmates smoothly between the few positions that arrive each second. */
public final class PositionInterpolator {
  /** A little longer than the time between positions, so that a late one causes no halt. */
  private static final double LEG_NANOS = 1.5 * PositionTracker.PACE_NANOS;

  private record Leg(Pose from, Pose to, long startNanos) {
    Pose at(long nanos) {
      return from.towards(to, Math.min(1, (nanos - startNanos) / LEG_NANOS));
    }
  }

  private Map<Integer, Leg> legs = Map.of();

  /** Where to draw each classmate in a frame, given their newest positions. */
  public List<MemberPosition> at(List<MemberPosition> newest, long frameNanos) {
    Map<Integer, Leg> next = new TreeMap<>();
    for (MemberPosition seen : newest) {
      Leg leg = legs.getOrDefault(seen.member(), new Leg(seen.pose(), seen.pose(), frameNanos));
      boolean same = leg.to().equals(seen.pose());
      next.put(seen.member(), same ? leg : new Leg(leg.at(frameNanos), seen.pose(), frameNanos));
    }
    legs = next;
    return legs.entrySet().stream()
        .map(leg -> new MemberPosition(leg.getKey(), leg.getValue().at(frameNanos)))
        .toList();
  }
}
