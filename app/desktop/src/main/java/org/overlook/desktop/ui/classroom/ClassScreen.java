package org.overlook.desktop.ui.classroom;

import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.scene.Node;

/** A person's part in a class, as the window sees it. Only {@link #leave} may block. */
public interface ClassScreen {
  /** What lies over the view while the role lasts. */
  Node overlay();

  /** What stands beside the view. */
  Node side();

  /** What folds that away. */
  Node foldSwitch();

  /** What may cover the whole window. */
  default Optional<Node> cover() {
    return Optional.empty();
  }

  boolean isInstructor();

  /** Whether the person's own keys and mouse move the view just now. */
  boolean steers();

  /** Has the session make a frame, some seconds after the last, and puts the others in it. */
  void frame(double seconds, long frameNanos);

  /** Brings the panels up to date, a few times a second, and gives a line for the status bar. */
  String refresh();

  /** Takes the class out of the window. */
  void close();

  void leave();

  /**
   * A count, for any thread, that changes when the view that is followed may have. That must show
   * at once.
   */
  LongSupplier updateCounter();
}
