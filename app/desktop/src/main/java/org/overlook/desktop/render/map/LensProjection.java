package org.overlook.desktop.render.map;

import java.util.Optional;
import javafx.geometry.Point2D;
import org.overlook.core.world.flight.Airspace;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.Lens;

/** Projects points of the ground through the 3D view's camera. */
public record LensProjection(Lens lens, Airspace airspace) implements Projection {
  @Override
  public Optional<Point2D> pixelOf(Vector3 point) {
    return lens.pixelOf(point).map(pixel -> new Point2D(pixel.x(), pixel.y()));
  }

  @Override
  public boolean hides(Vector3 point) {
    return airspace.hides(point, lens.eye());
  }
}
