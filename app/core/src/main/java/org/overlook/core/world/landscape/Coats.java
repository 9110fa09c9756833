package org.overlook.core.world.landscape;

import java.util.List;
import org.overlook.terrain.shade.Layer;

/**
 * What is painted on the ground besides its height tint and its light.
 *
 * @param colours take the height tint's place, if there are any
 * @param washes go over any drape, and under the light
 * @param inks go over everything, so that they show in shadow too
 */
public record Coats(List<Layer> colours, List<Layer> washes, List<Layer> inks) {
  public static final Coats NONE = new Coats(List.of(), List.of(), List.of());
}
