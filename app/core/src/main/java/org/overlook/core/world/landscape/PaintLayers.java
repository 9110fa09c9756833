package org.overlook.core.world.landscape;

import java.util.List;
import org.overlook.terrain.shade.ShadeLayer;

/**
 * What is painted on the ground besides its height tint and its light.
 *
 * @param colours take the height tint's place, if there are any
 * @param washes go over any drape, and under the light
 * @param inks go over everything, so that they show in shadow too
 */
public record PaintLayers(
    List<ShadeLayer> colours, List<ShadeLayer> washes, List<ShadeLayer> inks) {
  public static final PaintLayers NONE = new PaintLayers(List.of(), List.of(), List.of());
}
