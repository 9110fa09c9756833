package org.overlook.vrml;

/**
 * A corner of a face.
 *
 * @param s across its texture from the left, in widths
 * @param t up its texture from the bottom, in heights
 * @param rgb its colour as 0xRRGGBB, which shows where there is no texture
 */
public record Corner(Vec point, Vec normal, float s, float t, int rgb) {
  /** While a file is read: the corner takes its material's colour. */
  static final int UNCOLOURED = -1;

  public Corner at(Vec otherPoint, Vec otherNormal) {
    return new Corner(otherPoint, otherNormal, s, t, rgb);
  }
}
