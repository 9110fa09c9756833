package org.overlook.core.world;

import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.View;

/** Holds back the views that followers can work out from the start of a fly-to. */
public final class ViewPublishFilter {
  private @Nullable FlyToView published;

  public boolean shouldPublish(View view, boolean jump) {
    if (!jump && published != null && published.leadsTo(view)) {
      return false;
    }
    published = view instanceof FlyToView flyToView ? flyToView : null;
    return true;
  }
}
