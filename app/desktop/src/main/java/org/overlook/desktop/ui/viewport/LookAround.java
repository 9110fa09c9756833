package org.overlook.desktop.ui.viewport;

import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.overlook.core.session.ViewInput;
import org.overlook.core.world.flight.Pose;

/**
 * Turns the camera of a student who is following, where that is allowed. While they follow, it
 * consumes the mouse events that would steer.
 */
final class LookAround {
  private static final double DEGREES_PER_PIXEL = 0.12;
  private static final double DEGREES_PER_KEY = 4;
  private static final double TURN_SECONDS = 0.09;
  private static final double RETURN_SECONDS = 0.35;

  private ViewInput.Seat seat = ViewInput.Seat.PILOT;
  private Point2D last = Point2D.ZERO;
  private Point2D wanted = Point2D.ZERO;
  private Point2D turned = Point2D.ZERO;

  LookAround(Node keys, Node picture) {
    keys.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    picture.addEventFilter(MouseEvent.MOUSE_PRESSED, at -> last = pixel(at));
    picture.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
    picture.addEventFilter(MouseEvent.MOUSE_CLICKED, this::click);
    picture.addEventFilter(GestureEvent.ANY, this::consumeUnlessSteering);
  }

  void sit(ViewInput.Seat taken) {
    seat = taken;
    if (seat != ViewInput.Seat.LOOKOUT) {
      wanted = Point2D.ZERO;
    }
  }

  /** The camera turned by the present look-around angles, {@code seconds} after the last call. */
  Pose turn(Pose camera, double seconds) {
    double lag = wanted.equals(Point2D.ZERO) ? RETURN_SECONDS : TURN_SECONDS;
    turned = turned.interpolate(wanted, 1 - Math.exp(-seconds / lag));
    if (turned.distance(wanted) < 0.02) {
      turned = wanted;
    }
    return turned.equals(Point2D.ZERO)
        ? camera
        : new Pose(
            camera.position(),
            Pose.compass(camera.headingDegrees() + turned.getX()),
            clamp(camera.pitchDegrees() + turned.getY(), 90),
            camera.rollDegrees());
  }

  private void press(KeyEvent key) {
    switch (key.getCode()) {
      case LEFT, A -> look(-DEGREES_PER_KEY, 0);
      case RIGHT, D -> look(DEGREES_PER_KEY, 0);
      case UP, W -> look(0, DEGREES_PER_KEY);
      case DOWN, S -> look(0, -DEGREES_PER_KEY);
      case R, HOME, SPACE -> wanted = Point2D.ZERO;
      default -> {}
    }
  }

  private void drag(MouseEvent event) {
    Point2D pull = pixel(event).subtract(last).multiply(DEGREES_PER_PIXEL);
    last = pixel(event);
    look(-pull.getX(), pull.getY());
    consumeUnlessSteering(event);
  }

  private void click(MouseEvent event) {
    if (event.getClickCount() == 2) {
      wanted = Point2D.ZERO;
      consumeUnlessSteering(event);
    }
  }

  private void look(double right, double up) {
    if (seat == ViewInput.Seat.LOOKOUT) {
      wanted = new Point2D(clamp(wanted.getX() + right, 180), clamp(wanted.getY() + up, 80));
    }
  }

  private void consumeUnlessSteering(Event event) {
    if (seat != ViewInput.Seat.PILOT) {
      event.consume();
    }
  }

  private static Point2D pixel(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }

  private static double clamp(double degrees, double limit) {
    return Math.max(-limit, Math.min(limit, degrees));
  }
}
