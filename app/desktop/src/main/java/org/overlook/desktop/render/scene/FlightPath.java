package org.overlook.desktop.render.scene;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.fxyz3d.geometry.Point3D;
import org.fxyz3d.shapes.composites.PolyLine3D;
import org.overlook.terrain.geo.Vector3;

/** The aircraft's track, as a line in the air that is thick enough to see from the camera. */
final class FlightPath {
  private static final double WIDTH_PER_DISTANCE = 1.0 / 450;

  private final Group group = new Group();
  private List<Vector3> shown = List.of();
  private double shownWidth;

  Node node() {
    return group;
  }

  void show(List<Vector3> points, Vector3 eye) {
    double nearest =
        points.stream().mapToDouble(point -> point.minus(eye).length()).min().orElse(0);
    double width = Math.max(1.5, nearest * WIDTH_PER_DISTANCE);
    if (points.equals(shown) && Math.abs(Math.log(width / shownWidth)) < 0.3) {
      return;
    }
    shown = points;
    shownWidth = width;
    group.getChildren().clear();
    if (points.size() > 2) {
      List<Point3D> line =
          points.stream().map(SceneSpace::point).map(Point3D::convertFromJavaFXPoint3D).toList();
      group
          .getChildren()
          .add(
              new PolyLine3D(line, (float) width, AircraftNode.TRIM, PolyLine3D.LineType.TRIANGLE));
    }
  }
}
