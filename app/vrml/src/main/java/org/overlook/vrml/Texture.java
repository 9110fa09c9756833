package org.overlook.vrml;

import java.util.Arrays;

/** A picture, as 0xAARRGGBB pixels in rows from the top. */
public final class Texture {
  private final int width;
  private final int[] pixels;

  public Texture(int width, int[] pixels) {
    this.width = width;
    this.pixels = pixels.clone();
  }

  public int width() {
    return width;
  }

  public int height() {
    return pixels.length / width;
  }

  public int[] pixels() {
    return pixels.clone();
  }

  public boolean isOpaque() {
    return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 255);
  }

  /** This picture, halved until neither side is longer than {@code side} pixels. */
  public Texture within(int side) {
    if (Math.max(width, height()) <= side) {
      return this;
    }
    int across = (width + 1) / 2;
    int[] halved = new int[across * ((height() + 1) / 2)];
    for (int i = 0; i < halved.length; i++) {
      for (int shift = 0; shift < 32; shift += 8) {
        int sum = 2;
        for (int quarter = 0; quarter < 4; quarter++) {
          int column = Math.min(width - 1, 2 * (i % across) + quarter % 2);
          int row = Math.min(height() - 1, 2 * (i / across) + quarter / 2);
          sum += (pixels[row * width + column] >>> shift) & 255;
        }
        halved[i] |= (sum / 4) << shift;
      }
    }
    return new Texture(across, halved).within(side);
  }
}
