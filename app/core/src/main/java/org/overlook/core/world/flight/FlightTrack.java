package org.overlook.core.world.flight;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.overlook.terrain.geo.Vector3;

/** Where the aircraft has been on its latest unbroken flight. */
public final class FlightTrack {
  private static final int MOST_POINTS = 400;
  private static final double SPACING_SECONDS = 0.5;
  private static final double LEAST_SPACING_METRES = 40;

  /** Further than this many spacings in one step is a jump, not flight. */
  private static final double JUMP_SPACINGS = 6;

  private final Deque<Vector3> points = new ArrayDeque<>();
  private List<Vector3> behind = List.of();
  private boolean flying;

  public void record(View view) {
    boolean wasFlying = flying;
    flying = view instanceof AircraftView;
    if (!flying) {
      return;
    }
    Vector3 here = view.pose().position();
    double spacing = Math.max(LEAST_SPACING_METRES, SPACING_SECONDS * view.speedMetresPerSecond());
    double moved = wasFlying ? here.minus(points.getLast()).length() : Double.POSITIVE_INFINITY;
    if (moved > JUMP_SPACINGS * spacing) {
      points.clear();
    }
    if (moved >= spacing) {
      if (points.size() == MOST_POINTS) {
        points.removeFirst();
      }
      behind = List.copyOf(points);
      points.addLast(here);
    }
  }

  /** Forgets the track. A flight that goes on starts a new one. */
  public void clear() {
    points.clear();
    behind = List.of();
    flying = false;
  }

  /**
   * The track's points, oldest first. They stop short of the aircraft, to keep clear of a camera
   * behind it.
   */
  public List<Vector3> points() {
    return behind;
  }
}
