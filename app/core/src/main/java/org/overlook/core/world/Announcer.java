package org.overlook.core.world;

import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.Gliding;
import org.overlook.core.world.flight.View;

/** Holds back the views that followers can work out from the start of a fly-to. */
public final class Announcer {
  private @Nullable Gliding announced;

  public boolean isNews(View view, boolean jump) {
    if (!jump && announced != null && announced.leadsTo(view)) {
      return false;
    }
    announced = view instanceof Gliding gliding ? gliding : null;
    return true;
  }
}
