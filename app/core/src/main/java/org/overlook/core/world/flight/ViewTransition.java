package org.overlook.core.world.flight;

import java.util.Optional;
import org.overlook.terrain.geo.Vector3;

/** Flies the camera from where it was to another's view, which may itself be moving. */
public final class ViewTransition {
  private static final double SECONDS = 2.5;
  private static final double RISE_PER_METRE = 0.15;

  private final Airspace airspace;
  private Optional<Pose> from = Optional.empty();
  private double elapsedSeconds;

  public ViewTransition(Airspace airspace) {
    this.airspace = airspace;
  }

  public void start(Pose camera) {
    from = Optional.of(camera);
    elapsedSeconds = 0;
  }

  /** The camera some seconds after the last call. With no flight under way, it is the goal. */
  public Pose advance(Pose goal, double seconds) {
    elapsedSeconds += seconds;
    from = from.filter(start -> elapsedSeconds < SECONDS);
    return from.map(start -> between(start, goal)).orElse(goal);
  }

  private Pose between(Pose start, Pose goal) {
    double share = FlyTo.eased(elapsedSeconds / SECONDS);
    Pose pose = start.towards(goal, share);
    double travel = start.position().onMap().distanceTo(goal.position().onMap());
    Vector3 rise = new Vector3(0, 0, RISE_PER_METRE * travel * FlyTo.arch(share));
    return pose.at(airspace.aboveGround(pose.position().plus(rise)));
  }
}
