package org.overlook.core.classroom.leading;

import java.util.OptionalLong;
import org.overlook.network.session.JoinStatus;

/** Sets a student free while they are cut off. Once they are back, the class's rules hold again. */
public final class OfflineExploring {
  /** Most breaks are mended sooner, and should not move the view. */
  private static final long GRACE_NANOS = 1_000_000_000;

  private OptionalLong cutOffNanos = OptionalLong.empty();
  private boolean on;

  public boolean isOn() {
    return on;
  }

  /** The rules that the student is under. Call it for each frame. */
  public LeadRules rules(LeadRules told, JoinStatus status, long nowNanos) {
    cutOffNanos =
        status instanceof JoinStatus.Reconnecting
            ? OptionalLong.of(cutOffNanos.orElse(nowNanos))
            : OptionalLong.empty();
    on = nowNanos - cutOffNanos.orElse(nowNanos) > GRACE_NANOS;
    return on ? told.in(LeadRules.Mode.EXPLORE).withEyesUp(false) : told;
  }
}
