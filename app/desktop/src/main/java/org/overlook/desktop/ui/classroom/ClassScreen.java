package org.overlook.desktop.ui.classroom;

import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.scene.Node;

/**
 * What the window shows for a class, as its instructor or as a student. Only {@link #leave} may
 * block.
 */
public interface ClassScreen {
  /** The banner and badges that lie over the view during the class. */
  Node overlay();

  /** The panel beside the view. */
  Node side();

  /** The status bar's switch that folds the side panel away. */
  Node foldSwitch();

  /** A node that can cover the whole window, as when the instructor calls for attention. */
  default Optional<Node> cover() {
    return Optional.empty();
  }

  boolean isInstructor();

  /** Whether the person's own keys and mouse move the view just now. */
  boolean steers();

  /**
   * Advances the session by a frame, {@code seconds} after the last, and places the other members
   * in it.
   */
  void frame(double seconds, long frameNanos);

  /** Brings the panels up to date, a few times a second, and gives a line for the status bar. */
  String refresh();

  /** Removes the class's tools and panes from the window. */
  void close();

  void leave();

  /**
   * A count that changes whenever the followed view may have, so that an idle window draws it at
   * once. Any thread may read it.
   */
  LongSupplier updateCounter();
}
