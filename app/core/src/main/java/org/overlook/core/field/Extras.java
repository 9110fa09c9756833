package org.overlook.core.field;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.overlay.PlacedOverlay;

/** What has been brought to a terrain from other files. */
public record Extras(
    Optional<Drape> drape, Optional<Comparison> comparison, List<PlacedOverlay> overlays) {
  public static final int MOST_OVERLAYS = 12;

  public Extras withDrape(Optional<Drape> picture) {
    return new Extras(picture, comparison, overlays);
  }

  public Extras withComparison(Optional<Comparison> other) {
    return new Extras(drape, other, overlays);
  }

  public Extras withOverlays(List<PlacedOverlay> others) {
    return new Extras(drape, comparison, List.copyOf(others));
  }

  /** Parts are large, and are told apart by identity alone. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
