package org.overlook.desktop.ui.viewport;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitRig;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pilot;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.Lens;

/**
 * Handles the mouse over the 3D view: it drags the ground in orbit, and is the joystick in the
 * aircraft.
 */
final class MouseInput {
  private static final double DEGREES_PER_PIXEL = 0.22;
  private static final double FULL_STICK_PIXELS = 160;
  private static final double ZOOM_PER_NOTCH = 0.78;
  private static final double THROTTLE_SECONDS_PER_NOTCH = 0.3;

  /** What JavaFX reports for one notch of a wheel. */
  private static final double NOTCH = 40;

  private final Pilot pilot;
  private final TerrainView view;
  private Point2D pressedAt = Point2D.ZERO;
  private Point2D last = Point2D.ZERO;
  private double gripMetres;
  private FlightControls stick = FlightControls.RELEASED;
  private double throttleSeconds;

  MouseInput(Pilot pilot, TerrainView view) {
    this.pilot = pilot;
    this.view = view;
    view.setOnMousePressed(this::press);
    view.setOnMouseDragged(this::drag);
    view.setOnMouseReleased(this::release);
    view.setOnMouseClicked(this::click);
    view.setOnScroll(this::scroll);
    view.setOnZoom(
        pinch -> zoom(new Point2D(pinch.getX(), pinch.getY()), 1 / pinch.getZoomFactor()));
  }

  /** The stick and throttle that the mouse gives for a frame of this length. */
  FlightControls controls(double seconds) {
    double throttle = Math.max(-1, Math.min(1, throttleSeconds / Math.max(seconds, 1e-3)));
    throttleSeconds = Math.abs(throttle) < 1 ? 0 : throttleSeconds - throttle * seconds;
    return stick.plus(new FlightControls(0, 0, 0, throttle));
  }

  private void press(MouseEvent event) {
    pressedAt = new Point2D(event.getX(), event.getY());
    last = pressedAt;
    pilot
        .orbit()
        .ifPresent(
            rig -> {
              rig.grab();
              gripMetres = groundAt(rig.goal(), pressedAt).orElse(rig.goal().focus()).up();
            });
  }

  private void drag(MouseEvent event) {
    Point2D now = new Point2D(event.getX(), event.getY());
    Optional<OrbitRig> rig = pilot.orbit();
    if (rig.isEmpty()) {
      Point2D pull = now.subtract(pressedAt).multiply(1 / FULL_STICK_PIXELS);
      double sideways = pull.getX();
      stick =
          new FlightControls(
              -pull.getY(), turns(event) ? 0 : sideways, turns(event) ? sideways : 0, 0);
    } else if (turns(event)) {
      Point2D turn = now.subtract(last).multiply(DEGREES_PER_PIXEL);
      rig.get().turn(turn.getX(), -turn.getY());
    } else {
      rig.get().pan(gripped(rig.get().goal(), last).minus(gripped(rig.get().goal(), now)));
    }
    last = now;
  }

  private void release(MouseEvent event) {
    stick = FlightControls.RELEASED;
    if (!turns(event) && !event.isStillSincePress()) {
      pilot.orbit().ifPresent(OrbitRig::letGo);
    }
  }

  private void click(MouseEvent event) {
    if (event.getClickCount() == 2 && event.isStillSincePress()) {
      double scale = event.getButton() == MouseButton.PRIMARY ? 0.4 : 2.5;
      pilot
          .orbit()
          .ifPresent(
              rig -> groundAt(rig.goal(), last).ifPresent(ground -> approach(rig, ground, scale)));
    }
  }

  private static void approach(OrbitRig rig, Vector3 ground, double scale) {
    double distance = rig.goal().rangeTo(ground);
    rig.glideTo(rig.goal().lookingAt(ground, Math.max(40, scale * distance)));
  }

  private void scroll(ScrollEvent event) {
    double notches = event.getDeltaY() / NOTCH;
    if (pilot.orbit().isEmpty()) {
      throttleSeconds =
          Math.max(-1, Math.min(1, throttleSeconds + notches * THROTTLE_SECONDS_PER_NOTCH));
    }
    zoom(new Point2D(event.getX(), event.getY()), Math.pow(ZOOM_PER_NOTCH, notches));
  }

  private void zoom(Point2D pointer, double factor) {
    pilot
        .orbit()
        .ifPresent(
            rig -> {
              rig.grab();
              rig.zoom(groundAt(rig.goal(), pointer).orElse(rig.goal().focus()), factor);
            });
  }

  /** For a trackpad with one button, Shift or Control does what the right button does. */
  private static boolean turns(MouseEvent event) {
    return event.getButton() != MouseButton.PRIMARY || event.isShiftDown() || event.isControlDown();
  }

  private Optional<Vector3> groundAt(OrbitView orbit, Point2D pixel) {
    Lens lens = view.lens(orbit.pose());
    return pilot.airspace().hit(lens.eye(), lens.rayThrough(pixel.getX(), pixel.getY()));
  }

  /**
   * The horizontal offset from the eye to where a pixel's ray meets the height that was grabbed. It
   * is limited near the horizon.
   */
  private Vector3 gripped(OrbitView orbit, Point2D pixel) {
    Lens lens = view.lens(orbit.pose());
    Vector3 ray = lens.rayThrough(pixel.getX(), pixel.getY());
    double drop =
        Math.max(lens.eye().up() - gripMetres, orbit.rangeMetres() / 10 / orbit.stretch());
    return ray.times(drop / Math.max(0.08 / orbit.stretch(), -ray.up())).withUp(0);
  }
}
