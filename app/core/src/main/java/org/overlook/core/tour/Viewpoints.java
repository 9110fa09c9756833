package org.overlook.core.tour;

import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** Turns a lesson's viewpoints into views over a terrain, and back. */
public final class Viewpoints {
  private Viewpoints() {}

  /**
   * A viewpoint as a camera. If a coarser or finer terrain puts the eye underground, it is lifted
   * out.
   */
  public static Pose pose(Viewpoint view, Airspace airspace) {
    Terrain terrain = airspace.terrain();
    MapPoint at = terrain.frame().orElseThrow().toMap(view.place());
    Vector3 eye = airspace.aboveGround(new Vector3(at.east(), at.north(), view.altitudeMetres()));
    return new Pose(
        eye,
        Pose.compass(view.headingDegrees() - terrain.convergenceDegrees(at)),
        view.pitchDegrees(),
        0);
  }

  public static Viewpoint of(Pose camera, Terrain terrain) {
    MapPoint at = camera.position().onMap();
    return new Viewpoint(
        terrain.frame().orElseThrow().toPlace(at),
        camera.position().up(),
        Pose.compass(camera.headingDegrees() + terrain.convergenceDegrees(at)),
        camera.pitchDegrees());
  }

  /** The orbit that has this eye, about the ground that it looks at or else a point in the air. */
  static OrbitView orbit(Pose camera, double exaggeration, Airspace airspace) {
    Vector3 eye = camera.position();
    Vector3 sight = camera.forward().stretched(1 / exaggeration);
    double toMiddle =
        Math.max(airspace.innerRadiusMetres() / 2, -eye.withUp(0).dot(sight.withUp(0)));
    double range =
        airspace
            .hit(eye, sight.unit())
            .map(ground -> ground.minus(eye).length() / sight.length())
            .orElse(toMiddle);
    return OrbitView.still(
            eye.plus(sight.times(range)), camera.headingDegrees(), camera.pitchDegrees(), range)
        .under(exaggeration);
  }

  /**
   * The orbit, if a pilot could hold it. Otherwise, as when it looks up, a motionless cockpit view
   * from the same eye.
   */
  static View held(OrbitView orbit, Airspace airspace) {
    Pose eye = orbit.pose();
    OrbitView allowed = orbit.within(airspace);
    boolean same =
        allowed.pitchDegrees() == eye.pitchDegrees()
            && allowed.pose().position().minus(eye.position()).length() < 0.005;
    return same ? allowed : cockpit(eye.at(airspace.aboveGround(eye.position())));
  }

  static View cockpit(Pose camera) {
    return new AircraftView(camera, 0, 0, 0, FlightControls.RELEASED, true);
  }
}
