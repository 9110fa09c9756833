package org.overlook.core.classroom.leading;

import java.util.OptionalLong;
import org.overlook.network.session.Status;

/** Sets a student free while they are cut off. Once they are back, the class's rules hold again. */
public final class Roaming {
  /** Most breaks are mended sooner, and should not move the view. */
  private static final long GRACE_NANOS = 1_000_000_000;

  private OptionalLong cutOffNanos = OptionalLong.empty();
  private boolean on;

  public boolean isOn() {
    return on;
  }

  /** The rules that the student is under. Call it for each frame. */
  public Rules rules(Rules told, Status status, long nowNanos) {
    cutOffNanos =
        status instanceof Status.Reconnecting
            ? OptionalLong.of(cutOffNanos.orElse(nowNanos))
            : OptionalLong.empty();
    on = nowNanos - cutOffNanos.orElse(nowNanos) > GRACE_NANOS;
    return on ? told.in(Rules.Mode.EXPLORE).withEyesUp(false) : told;
  }
}
