package org.overlook.desktop.ui.viewport;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitRig;

/** The keys that are down, read as the aircraft's controls or the orbit's. */
final class KeyboardInput {
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

  /** Also holds keys that came and went since the last frame, so that no tap is lost. */
  private final Set<KeyCode> thisFrame = EnumSet.noneOf(KeyCode.class);

  void press(KeyCode key) {
    down.add(key);
    thisFrame.add(key);
  }

  void release(KeyCode key) {
    down.remove(key);
  }

  void releaseAll() {
    down.clear();
  }

  void endFrame() {
    thisFrame.retainAll(down);
  }

  FlightControls controls() {
    return new FlightControls(
        axis(KeyCode.DOWN, KeyCode.UP),
        axis(KeyCode.LEFT, KeyCode.RIGHT),
        axis(KeyCode.A, KeyCode.D),
        onward());
  }

  OrbitRig.Keys orbitKeys() {
    return new OrbitRig.Keys(
        axis(KeyCode.LEFT, KeyCode.RIGHT),
        axis(KeyCode.DOWN, KeyCode.UP),
        axis(KeyCode.A, KeyCode.D),
        Math.signum(axis(KeyCode.Q, KeyCode.E) + axis(KeyCode.PAGE_DOWN, KeyCode.PAGE_UP)),
        onward());
  }

  private double onward() {
    return Math.signum(
        axis(KeyCode.S, KeyCode.W)
            + axis(KeyCode.MINUS, KeyCode.EQUALS)
            + axis(KeyCode.SUBTRACT, KeyCode.ADD)
            + (thisFrame.contains(KeyCode.PLUS) ? 1 : 0));
  }

  private double axis(KeyCode less, KeyCode more) {
    return (thisFrame.contains(more) ? 1 : 0) - (thisFrame.contains(less) ? 1 : 0);
  }
}
