package org.overlook.desktop.render.scene;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.world.flight.Pose;

/** One aircraft in the 3D view. Aircraft with the same model share its meshes. */
public final class AircraftNode {
  static final Color TRIM = Color.web("#e8590c");

  private final Group group = new Group();
  private final Affine placing = new Affine();
  private AircraftModel shownModel = AircraftModel.DEFAULT;

  public AircraftNode() {

    group.getTransforms().add(placing);
  }

  /** Builds a model's meshes on the calling thread, so that no frame waits for them. */
  public static void prepare(AircraftModel model) {
    AircraftMeshes.of(model);
  }

  /** Changes the model. Its meshes are not built until the aircraft is first placed. */
  public void setAircraftModel(AircraftModel model) {
    if (!model.equals(shownModel)) {
      shownModel = model;
      if (!group.getChildren().isEmpty()) {
        buildMeshes();
      }
    }
  }

  public Node node() {
    return group;
  }

  public void place(Pose pose) {
    if (group.getChildren().isEmpty()) {
      buildMeshes();
    }
    SceneSpace.place(placing, pose);
  }

  private void buildMeshes() {
    group.getChildren().setAll(AircraftMeshes.of(shownModel).views());
  }
}
