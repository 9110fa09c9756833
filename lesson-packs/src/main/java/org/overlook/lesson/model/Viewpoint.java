package org.overlook.lesson.model;

import org.overlook.terrain.geo.Place;

/**
 * A camera's position and direction. Altitude is above sea level, heading is from true north, and
 * pitch -90 is straight down.
 */
public record Viewpoint(
    Place place, double altitudeMetres, double headingDegrees, double pitchDegrees) {
  public Viewpoint {
    if (!(Math.abs(altitudeMetres) < 1e7
        && Math.abs(headingDegrees) <= 360
        && Math.abs(pitchDegrees) <= 90)) {
      throw new IllegalArgumentException(
          "No such view: altitude "
              + altitudeMetres
              + ", heading "
              + headingDegrees
              + ", pitch "
              + pitchDegrees
              + ". Pitch is from -90 to 90.");
    }
  }
}
