package org.overlook.lab.sync;

import org.overlook.core.world.flight.View;

/** Is told of each frame at both ends, with its time on a clock that is common to them. */
interface FrameObserver {
  void led(View view, long nanos);

  void drew(ClientFrame frame, long nanos);
}
