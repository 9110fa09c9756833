package org.overlook.desktop.render.map;

import java.util.Optional;
import javafx.geometry.Point2D;
import org.overlook.terrain.geo.Vector3;

/** Where points of the ground fall in a picture. */
public interface Projection {
  /** Empty for a point behind the eye. */
  Optional<Point2D> pixelOf(Vector3 point);

  /** Whether the ground is in front of a point. */
  default boolean hides(Vector3 point) {
    return false;
  }
}
