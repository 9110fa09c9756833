package org.overlook.core.world.flight;

/**
 * A moment of a fly-to. It is an active object: the path and one such moment tell all the others.
 *
 * @param now the orbit that the path gives for this moment
 */
public record FlyToView(FlyTo path, double elapsedSeconds, OrbitView now) implements View {
  private static final double INSTANT_SECONDS = 0.001;

  public static FlyToView along(FlyTo path, double elapsedSeconds) {
    return new FlyToView(path, elapsedSeconds, path.at(elapsedSeconds));
  }

  /** The view some time later. Once the path ends, that is its destination, at rest. */
  @Override
  public View after(double seconds, Airspace airspace) {
    double elapsed = elapsedSeconds + seconds;
    return elapsed >= path.seconds()
        ? path.to()
        : new FlyToView(path, elapsed, path.at(elapsed).within(airspace));
  }

  /** Whether a later view is only this glide going on, or having ended. */
  public boolean leadsTo(View later) {
    return later instanceof FlyToView flyToView
        ? flyToView.path.equals(path)
        : later.equals(path.to());
  }

  /** This moment as an orbit that moves as the glide does. */
  public OrbitView asOrbit() {
    OrbitView here = path.at(elapsedSeconds);
    OrbitView next = path.at(elapsedSeconds + INSTANT_SECONDS);
    OrbitView.Rates rates =
        new OrbitView.Rates(
            next.focus().minus(here.focus()).times(1 / INSTANT_SECONDS),
            Math.IEEEremainder(next.headingDegrees() - here.headingDegrees(), 360)
                / INSTANT_SECONDS,
            (next.pitchDegrees() - here.pitchDegrees()) / INSTANT_SECONDS,
            (next.rangeMetres() - here.rangeMetres()) / INSTANT_SECONDS);
    return new OrbitView(
        now.focus(),
        now.headingDegrees(),
        now.pitchDegrees(),
        now.rangeMetres(),
        rates,
        now.stretch());
  }

  @Override
  public boolean atRest() {
    return false;
  }

  @Override
  public Pose pose() {
    return now.pose();
  }

  @Override
  public Pose camera(Airspace airspace) {
    return pose();
  }

  @Override
  public double speedMetresPerSecond() {
    return asOrbit().speedMetresPerSecond();
  }
}
