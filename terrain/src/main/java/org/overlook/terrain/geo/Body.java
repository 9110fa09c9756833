package org.overlook.terrain.geo;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import net.sf.geographiclib.Geodesic;
import org.jspecify.annotations.Nullable;

/** The planet or moon that some ground is on. Bodies of the same shape are equal. */
public final class Body {
  public static final Body EARTH = new Body(6_378_137, 1 / 298.257223563);

  private record Known(String name, double radiusMetres, double gravity) {}

  /** Mean radii, and gravity at the surface, from NASA's planetary fact sheets. */
  private static final List<Known> KNOWN =
      List.of(
          new Known("the Earth", 6_371_000, 9.81), new Known("the Moon", 1_737_400, 1.62),
          new Known("Mars", 3_389_500, 3.73), new Known("Mercury", 2_439_700, 3.70),
          new Known("Venus", 6_051_800, 8.87), new Known("Titan", 2_575_000, 1.35),
          new Known("Io", 1_821_500, 1.80), new Known("Europa", 1_560_800, 1.31),
          new Known("Pluto", 1_188_000, 0.62), new Known("Ceres", 470_000, 0.28));

  /** Every ellipsoid and sphere that a body has been mapped on is this near its mean radius. */
  private static final double SAME_BODY = 0.008;

  /** For a ball of rock of 3,000 kg/m³: its gravity for each metre of its radius. */
  private static final double ROCK_GRAVITY_PER_METRE = 8.4e-7;

  private final double radiusMetres;
  private final double flattening;
  private final Geodesic geodesic;

  private Body(double radiusMetres, double flattening) {
    if (!(radiusMetres > 1000 && radiusMetres < 1e8 && flattening >= 0 && flattening < 0.5)) {
      throw new IllegalArgumentException("No body has a radius of " + radiusMetres + " m");
    }
    this.radiusMetres = radiusMetres;
    this.flattening = flattening;
    this.geodesic = new Geodesic(radiusMetres, flattening);
  }

  /**
   * The body with this ellipsoid. Any of the Earth's ellipsoids gives {@link #EARTH}, since places
   * on the Earth are always in WGS84.
   */
  public static Body shaped(double equatorialRadiusMetres, double flattening) {
    return isNear(KNOWN.get(0), equatorialRadiusMetres)
        ? EARTH
        : new Body(equatorialRadiusMetres, flattening);
  }

  public boolean isEarth() {
    return equals(EARTH);
  }

  /** The name as it stands in a sentence, such as "the Moon". */
  public String name() {
    return known()
        .map(Known::name)
        .orElse("a body of radius " + Math.round(radiusMetres / 1000) + " km");
  }

  /** The radius at the equator. */
  public double radiusMetres() {
    return radiusMetres;
  }

  public double flattening() {
    return flattening;
  }

  /** The gravity at the surface, in m/s². */
  public double gravity() {
    return known().map(Known::gravity).orElse(ROCK_GRAVITY_PER_METRE * radiusMetres);
  }

  Geodesic geodesic() {
    return geodesic;
  }

  private Optional<Known> known() {
    return KNOWN.stream().filter(it -> isNear(it, radiusMetres)).findFirst();
  }

  private static boolean isNear(Known known, double radiusMetres) {
    return Math.abs(radiusMetres / known.radiusMetres() - 1) < SAME_BODY;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Body body
        && radiusMetres == body.radiusMetres
        && flattening == body.flattening;
  }

  @Override
  public int hashCode() {
    return Objects.hash(radiusMetres, flattening);
  }

  @Override
  public String toString() {
    return name();
  }
}
