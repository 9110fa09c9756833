package org.overlook.web.land;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.overlook.core.session.TerrainSession;
import org.overlook.terrain.shade.ShadeLayer;

/** The tints that measurements put on each seat's ground. The gateway's thread uses it. */
public final class GroundWashes {
  /** Some tints, which are compared by their key because their cells cannot be. */
  record Washes(Object key, List<ShadeLayer> layers) {
    static final Washes NONE = new Washes("none", List.of());

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Washes washes && key.equals(washes.key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  private final Map<TerrainSession, Washes> shown = new WeakHashMap<>();

  /**
   * Replaces a seat's tints. Equal keys must mean equal tints: seats with the same key share their
   * pictures.
   */
  public void show(TerrainSession seat, Object key, List<ShadeLayer> layers) {
    shown.put(seat, layers.isEmpty() ? Washes.NONE : new Washes(key, List.copyOf(layers)));
  }

  Washes of(TerrainSession seat) {
    return shown.getOrDefault(seat, Washes.NONE);
  }
}
