package org.overlook.desktop.ui.kit;

import javafx.scene.layout.Region;

/** A part of the window that lasts as long as a class. Use it on the FX thread. */
public interface ClassPane {
  Region node();

  /** Catches up with the class, about ten times a second, whether or not the pane is showing. */
  void refresh();

  /** Releases audio devices and key handlers, without blocking. */
  void close();
}
