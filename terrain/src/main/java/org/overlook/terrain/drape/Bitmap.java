package org.overlook.terrain.drape;

import java.util.Arrays;

/** Pixels row by row, as 0xAARRGGBB with the colours already multiplied by the alpha. */
final class Bitmap {
  private final int width;
  private final int height;
  private final int[] pixels;

  /** Makes a transparent bitmap. */
  Bitmap(int width, int height) {
    this.width = width;
    this.height = height;
    this.pixels = new int[width * height];
  }

  /** Gives the pixels of a larger picture. */
  interface Source {
    void read(int row, int[] into);
  }

  static int premultiplied(int alpha, int red, int green, int blue) {
    return (alpha << 24)
        | (((red * alpha + 127) / 255) << 16)
        | (((green * alpha + 127) / 255) << 8)
        | ((blue * alpha + 127) / 255);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  boolean isClear() {
    return Arrays.stream(pixels).allMatch(pixel -> pixel == 0);
  }

  /**
   * Fills rows from {@code top} down. Each pixel is the mean of a square of the source, {@code
   * factor} pixels on a side.
   */
  void fill(int top, Source source, int columns, int rows, int factor) {
    int[] row = new int[columns];
    int[] sums = new int[4 * width];
    for (int first = 0; first < rows; first += factor) {
      int count = Math.min(factor, rows - first);
      Arrays.fill(sums, 0);
      for (int y = first; y < first + count; y++) {
        source.read(y, row);
        for (int x = 0; x < columns; x++) {
          int at = 4 * (x / factor);
          sums[at] += row[x] >>> 24;
          sums[at + 1] += (row[x] >> 16) & 255;
          sums[at + 2] += (row[x] >> 8) & 255;
          sums[at + 3] += row[x] & 255;
        }
      }
      for (int x = 0; x < width; x++) {
        int area = count * Math.min(factor, columns - x * factor);
        int mean = 0;
        for (int channel = 0; channel < 4; channel++) {
          mean = (mean << 8) | ((sums[4 * x + channel] + area / 2) / area);
        }
        pixels[(top + first / factor) * width + x] = mean;
      }
    }
  }

  /**
   * Composites a colour over a pixel. The colour is alpha, then premultiplied red, green and blue.
   */
  void cover(int x, int y, float[] colour, float opacity) {
    int under = pixels[y * width + x];
    float through = 1 - opacity * colour[0] / 255;
    int mixed = 0;
    for (int channel = 0; channel < 4; channel++) {
      float value = opacity * colour[channel] + through * ((under >> (24 - 8 * channel)) & 255);
      mixed = (mixed << 8) | Math.min(255, Math.round(value));
    }
    pixels[y * width + x] = mixed;
  }

  Bitmap halved() {
    var half = new Bitmap((width + 1) / 2, (height + 1) / 2);
    half.fill(
        0, (row, into) -> System.arraycopy(pixels, row * width, into, 0, width), width, height, 2);
    return half;
  }

  /**
   * Adds a share of the colour at a point to the sums of alpha, red, green and blue. (0, 0) is the
   * top left corner.
   */
  void addBilinear(double x, double y, float share, float[] sums) {
    double column = Math.max(0, Math.min(width - 1, x - 0.5));
    double row = Math.max(0, Math.min(height - 1, y - 0.5));
    int left = (int) column;
    int top = (int) row;
    float across = (float) (column - left);
    float down = (float) (row - top);
    int at = top * width + left;
    int right = across > 0 ? 1 : 0;
    int below = down > 0 ? width : 0;
    add(pixels[at], share * (1 - across) * (1 - down), sums);
    add(pixels[at + right], share * across * (1 - down), sums);
    add(pixels[at + below], share * (1 - across) * down, sums);
    add(pixels[at + below + right], share * across * down, sums);
  }

  private static void add(int pixel, float share, float[] sums) {
    sums[0] += share * (pixel >>> 24);
    sums[1] += share * ((pixel >> 16) & 255);
    sums[2] += share * ((pixel >> 8) & 255);
    sums[3] += share * (pixel & 255);
  }
}
