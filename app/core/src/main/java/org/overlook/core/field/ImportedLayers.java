package org.overlook.core.field;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.overlay.PlacedOverlay;

/** The drape, compared terrain and overlays that have been added to a terrain from other files. */
public record ImportedLayers(
    Optional<Drape> drape, Optional<ComparedTerrain> comparison, List<PlacedOverlay> overlays) {
  public static final int MOST_OVERLAYS = 12;

  public ImportedLayers withDrape(Optional<Drape> picture) {
    return new ImportedLayers(picture, comparison, overlays);
  }

  public ImportedLayers withComparison(Optional<ComparedTerrain> other) {
    return new ImportedLayers(drape, other, overlays);
  }

  public ImportedLayers withOverlays(List<PlacedOverlay> others) {
    return new ImportedLayers(drape, comparison, List.copyOf(others));
  }

  /** Compares by identity, because the parts are too large to compare by value. */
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
