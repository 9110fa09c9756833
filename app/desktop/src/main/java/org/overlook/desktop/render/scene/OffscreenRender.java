package org.overlook.desktop.render.scene;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Scene;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.Vector3;

/** One fully refined picture of a landscape, taken without a window. */
public final class OffscreenRender {
  /** The largest texture that JavaFX draws into by default. */
  public static final int LARGEST_SIDE_PIXELS = 4096;

  private static final AdaptiveQuality.Level QUALITY = new AdaptiveQuality.Level(1, true);

  private static final double AHEAD_METRES = 24;
  private static final double BELOW_METRES = 2.5;
  private static final double NOSE_UP_DEGREES = 14;

  private OffscreenRender() {}

  /**
   * Call on the FX thread, which it blocks until the picture is done. {@code decorate} may add to
   * the view, or to its scene.
   */
  public static BufferedImage take(
      Landscape landscape,
      Pose camera,
      Optional<AircraftModel> avatar,
      int width,
      int height,
      Consumer<TerrainView> decorate) {
    TerrainView view = new TerrainView(landscape, new ChunkedGround(landscape, Runnable::run));
    view.setManaged(false);
    view.resize(width, height);
    Scene scene = new Scene(new Group(view), width, height);
    avatar.ifPresent(model -> placeAhead(view.aircraft(), model, camera));
    decorate.accept(view);
    boolean settled = false;
    while (!settled) {
      settled = view.draw(camera, QUALITY).settled();
    }
    return Snapshots.opaque(scene.snapshot(null));
  }

  /**
   * Puts the aircraft ahead of the camera and a little below, nose up to show the top of its wings.
   */
  private static void placeAhead(AircraftNode aircraft, AircraftModel model, Pose camera) {
    Vector3 ahead =
        camera
            .position()
            .plus(camera.forward().times(AHEAD_METRES))
            .minus(camera.top().times(BELOW_METRES));
    aircraft.setAircraftModel(model);
    aircraft.place(
        new Pose(ahead, camera.headingDegrees(), camera.pitchDegrees() + NOSE_UP_DEGREES, 0));
    aircraft.node().setVisible(true);
  }
}
