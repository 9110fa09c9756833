package org.overlook.desktop.render.scene;

import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import org.fxyz3d.shapes.primitives.TorusMesh;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;

/** A ring on the point that the orbit turns about, shown while it turns. */
final class FocusMarker {
  private static final double NOTICEABLE_DEGREES_PER_SECOND = 2;

  private final MeshView ring = new TorusMesh(24, 6, 1, 0.14);
  private final Scale size = new Scale();

  FocusMarker() {
    ring.setMaterial(Materials.glossy(Color.WHITE));
    ring.getTransforms().addAll(size, new Rotate(90, Rotate.X_AXIS));
    ring.setVisible(false);
  }

  Node node() {
    return ring;
  }

  void follow(View view) {
    View moving = view instanceof FlyToView flyToView ? flyToView.asOrbit() : view;
    if (moving instanceof OrbitView orbit
        && Math.hypot(orbit.rates().heading(), orbit.rates().pitch())
            > NOTICEABLE_DEGREES_PER_SECOND) {
      double radius = orbit.rangeMetres() / 70;
      size.setX(radius);
      size.setY(radius);
      size.setZ(radius);
      SceneSpace.move(
          ring, orbit.focus().withUp(orbit.focus().up() * orbit.stretch() + radius / 2));
      ring.setVisible(true);
    } else {
      ring.setVisible(false);
    }
  }
}
