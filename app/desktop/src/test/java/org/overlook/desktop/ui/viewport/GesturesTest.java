package org.overlook.desktop.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.RotateEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The events are those that JavaFX's WinGestureSupport makes of a touch screen. */
class GesturesTest {
  private final Group view = new Group();
  private final List<String> heard = new ArrayList<>();

  @BeforeEach
  void listen() {
    view.setOnMouseDragged(drag -> heard.add("drag"));
    Gestures.listen(
        view,
        new Gestures.Listener() {
          @Override
          public void zoom(Point2D pixel, double factor) {
            heard.add("zoom " + factor);
          }

          @Override
          public void twist(double degrees) {
            heard.add("twist " + degrees);
          }

          @Override
          public void tilt(double pixels) {
            heard.add("tilt " + pixels);
          }
        });
  }

  @Test
  void oneFingerDragsAndDoesNotZoom() {
    fire(fingers(1), fingerDrag(), scroll(true, 1), scroll(true, 0));

    assertThat(heard).containsExactly("drag");
  }

  @Test
  void twoFingersPinchTwistAndTiltWithoutDragging() {
    fire(
        fingers(1),
        fingers(2),
        fingerDrag(),
        new ZoomEvent(
            ZoomEvent.ZOOM, 0, 0, 0, 0, false, false, false, false, true, false, 2, 2, null),
        new RotateEvent(
            RotateEvent.ROTATE, 0, 0, 0, 0, false, false, false, false, true, false, 15, 15, null),
        scroll(true, 2));
    assertThat(heard).containsExactly("zoom 0.5", "twist 15.0", "tilt 40.0");

    fire(fingers(1), fingerDrag());
    assertThat(heard).endsWith("drag");
  }

  @Test
  void aWheelStillZooms() {
    fire(scroll(false, 0));

    assertThat(heard).containsExactly("zoom 0.78");
  }

  private void fire(Event... events) {
    Stream.of(events).forEach(view::fireEvent);
  }

  private TouchEvent fingers(int count) {
    TouchPoint point = new TouchPoint(count, TouchPoint.State.PRESSED, 0, 0, 0, 0, view, null);
    return new TouchEvent(
        TouchEvent.TOUCH_PRESSED,
        point,
        Collections.nCopies(count, point),
        1,
        false,
        false,
        false,
        false);
  }

  private static MouseEvent fingerDrag() {
    return new MouseEvent(
        MouseEvent.MOUSE_DRAGGED,
        0,
        0,
        0,
        0,
        MouseButton.PRIMARY,
        1,
        false,
        false,
        false,
        false,
        true,
        false,
        false,
        true,
        false,
        false,
        null);
  }

  private static ScrollEvent scroll(boolean touchScreen, int fingers) {
    return new ScrollEvent(
        ScrollEvent.SCROLL,
        0,
        0,
        0,
        0,
        false,
        false,
        false,
        false,
        touchScreen,
        false,
        0,
        40,
        0,
        40,
        ScrollEvent.HorizontalTextScrollUnits.NONE,
        0,
        ScrollEvent.VerticalTextScrollUnits.NONE,
        0,
        fingers,
        null);
  }
}
