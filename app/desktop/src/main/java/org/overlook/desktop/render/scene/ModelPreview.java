package org.overlook.desktop.render.scene;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import org.overlook.core.classroom.aircraft.AircraftModel;

/** One model against a plain sky, from any side. It is drawn only when something changes. */
public final class ModelPreview extends Region {
  private static final Color SKY = Color.web("#8db8dd");
  private static final double FIELD_DEGREES = 24;

  private final Group model = new Group();
  private final Rotate turn = new Rotate(145, Rotate.Y_AXIS);
  private final Rotate tilt = new Rotate(22, Rotate.X_AXIS);
  private final PerspectiveCamera camera = new PerspectiveCamera(true);
  private final double aspect;
  private double reachMetres = AircraftModel.SIZE_METRES / 2;

  /** The preview stays empty on a computer that cannot draw in 3D. */
  public ModelPreview(double width, double height) {
    aspect = width / height;
    setMinSize(width, height);
    setMaxSize(width, height);
    if (TerrainView.available()) {
      getChildren().add(scene(width, height));
    }
    Rectangle rounded = new Rectangle(width, height);
    rounded.setArcWidth(10);
    rounded.setArcHeight(10);
    setClip(rounded);
    tilt.angleProperty().addListener(tilted -> fit());
  }

  public void show(AircraftModel shown) {
    AircraftMeshes aircraftMeshes = AircraftMeshes.of(shown);
    model.getChildren().setAll(aircraftMeshes.views());
    reachMetres = aircraftMeshes.reachMetres();
    fit();
  }

  /** In degrees. At 0 the model is seen from behind. */
  public DoubleProperty turn() {
    return turn.angleProperty();
  }

  /** In degrees. Below 0 the model is seen from underneath. */
  public DoubleProperty tilt() {
    return tilt.angleProperty();
  }

  /**
   * Moves the camera so that the model fills the picture. A flat model seen from the side may come
   * nearer than its bounding sphere would allow.
   */
  private void fit() {
    double lean = Math.abs(Math.sin(Math.toRadians(tilt.getAngle())));
    double tall = model.getLayoutBounds().getHeight() / 2 + (0.2 + lean) * reachMetres;
    double half = Math.max(1.1 * reachMetres / aspect, Math.min(1.05 * reachMetres, tall));
    camera.setTranslateZ(-half / Math.tan(Math.toRadians(FIELD_DEGREES / 2)));
  }

  private SubScene scene(double width, double height) {
    model.getTransforms().addAll(tilt, turn);
    model.setMouseTransparent(true);
    DirectionalLight sun = new DirectionalLight(Color.gray(0.58));
    sun.setDirection(new Point3D(0.4, 0.75, 0.55));
    Group root = new Group(model, sun, new AmbientLight(Color.gray(0.5)));
    SubScene scene = new SubScene(root, width, height, true, SceneAntialiasing.BALANCED);
    camera.setFieldOfView(FIELD_DEGREES);
    camera.setNearClip(1);
    scene.setCamera(camera);
    scene.setFill(SKY);
    return scene;
  }
}
