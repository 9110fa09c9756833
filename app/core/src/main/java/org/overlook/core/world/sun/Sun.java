package org.overlook.core.world.sun;

import org.overlook.terrain.geo.Vector3;

/**
 * The sun's clock. Time is local solar time, in which the sun is highest at 12: it needs no time
 * zone, and is what a sundial on the terrain would show.
 *
 * @param dayOfYear from 1 to 365
 * @param pace solar seconds for each real second; 0 holds the sun still
 */
public record Sun(int dayOfYear, double solarHours, double pace) {
  public static final int DAYS = 365;
  public static final double FASTEST_PACE = 86_400;

  public Sun {
    if (dayOfYear < 1
        || dayOfYear > DAYS
        || !(solarHours >= 0 && solarHours <= 24)
        || !(pace >= 0 && pace <= FASTEST_PACE)) {
      throw new IllegalArgumentException(
          "No such sun: day " + dayOfYear + ", hour " + solarHours + ", pace " + pace);
    }
  }

  public Sun after(double seconds) {
    double hours = solarHours + pace * Math.max(0, seconds) / 3600;
    long days = (long) (hours / 24);
    return pace == 0 ? this : new Sun((int) ((dayOfYear - 1 + days) % DAYS) + 1, hours % 24, pace);
  }

  /** The unit vector to the sun, without refraction. */
  public Vector3 direction(double latitudeDegrees) {
    double latitude = Math.toRadians(latitudeDegrees);
    double declination = declinationRadians();
    double hourAngle = Math.toRadians(15 * (solarHours - 12));
    double alongMeridian = Math.cos(declination) * Math.cos(hourAngle);
    return new Vector3(
        -Math.cos(declination) * Math.sin(hourAngle),
        Math.sin(declination) * Math.cos(latitude) - alongMeridian * Math.sin(latitude),
        Math.sin(declination) * Math.sin(latitude) + alongMeridian * Math.cos(latitude));
  }

  /** Spencer's Fourier series (1971). Leap years move the true figure by up to 0.4 degrees. */
  private double declinationRadians() {
    double year = 2 * Math.PI * (dayOfYear - 1 + (solarHours - 12) / 24) / DAYS;
    return 0.006918
        - 0.399912 * Math.cos(year)
        + 0.070257 * Math.sin(year)
        - 0.006758 * Math.cos(2 * year)
        + 0.000907 * Math.sin(2 * year)
        - 0.002697 * Math.cos(3 * year)
        + 0.00148 * Math.sin(3 * year);
  }
}
