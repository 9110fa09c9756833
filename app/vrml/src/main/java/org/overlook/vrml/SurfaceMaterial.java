package org.overlook.vrml;

import java.util.Optional;

/**
 * A surface's material: all of its appearance except the colours of its corners. The fractions are
 * from 0 to 1.
 *
 * @param gloss how bright its highlights are
 * @param shininess how small they are
 * @param tint what its texture is multiplied by, as 0xRRGGBB
 */
public record SurfaceMaterial(
    double gloss,
    double shininess,
    double opacity,
    boolean twoSided,
    Optional<Texture> texture,
    int tint) {
  public boolean isOpaque() {
    return opacity == 1 && texture.map(Texture::isOpaque).orElse(true);
  }
}
