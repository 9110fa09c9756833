package org.overlook.terrain.shade;

import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Placement;

/**
 * A picture that is being painted: the height and slope under each pixel, and its colour so far.
 * The arrays run row by row.
 */
public final class ShadePatch {
  private final PixelWindow window;
  private final double pixelMetres;
  final float[] metres;
  final float[] riseEast;
  final float[] riseNorth;
  final float[] red;
  final float[] green;
  final float[] blue;

  /** Takes the heights of the window grown by one pixel, which its slopes need. */
  ShadePatch(PixelWindow window, float[] grownMetres, Placement placement) {
    this.window = window;
    int pixels = window.width() * window.height();
    metres = new float[pixels];
    riseEast = new float[pixels];
    riseNorth = new float[pixels];
    red = new float[pixels];
    green = new float[pixels];
    blue = new float[pixels];

    double x = window.width() / 2.0;
    double y = window.height() / 2.0;
    MapPoint middle = placement.toMap(window.column(x), window.row(y));
    MapPoint right = placement.toMap(window.column(x + 1), window.row(y));
    MapPoint below = placement.toMap(window.column(x), window.row(y + 1));
    pixelMetres = Math.max(middle.distanceTo(right), middle.distanceTo(below));
    findSlopes(
        grownMetres,
        new MapPoint(right.east() - middle.east(), right.north() - middle.north()),
        new MapPoint(below.east() - middle.east(), below.north() - middle.north()));
  }

  private void findSlopes(float[] grown, MapPoint across, MapPoint down) {
    double scale = 0.5 / (across.east() * down.north() - across.north() * down.east());
    int stride = window.width() + 2;
    for (int y = 0; y < window.height(); y++) {
      for (int x = 0; x < window.width(); x++) {
        int from = (y + 1) * stride + x + 1;
        int pixel = y * window.width() + x;
        double alongX = (grown[from + 1] - grown[from - 1]) * scale;
        double alongY = (grown[from + stride] - grown[from - stride]) * scale;
        metres[pixel] = grown[from];
        riseEast[pixel] = (float) (alongX * down.north() - alongY * across.north());
        riseNorth[pixel] = (float) (alongY * across.east() - alongX * down.east());
      }
    }
  }

  public PixelWindow window() {
    return window;
  }

  /** The longer side of a pixel, on the ground. */
  public double pixelMetres() {
    return pixelMetres;
  }

  /** Mixes a colour, 0xRRGGBB, into a pixel; an opacity of 1 replaces what was there. */
  public void blend(int pixel, int rgb, float opacity) {
    red[pixel] += opacity * (((rgb >> 16) & 255) - red[pixel]);
    green[pixel] += opacity * (((rgb >> 8) & 255) - green[pixel]);
    blue[pixel] += opacity * ((rgb & 255) - blue[pixel]);
  }

  /** The rise for each metre, straight up the slope. */
  float rise(int pixel) {
    return (float)
        Math.sqrt(riseEast[pixel] * riseEast[pixel] + riseNorth[pixel] * riseNorth[pixel]);
  }

  void scale(int pixel, float redFactor, float greenFactor, float blueFactor) {
    red[pixel] *= redFactor;
    green[pixel] *= greenFactor;
    blue[pixel] *= blueFactor;
  }

  int[] argb() {
    int[] argb = new int[metres.length];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = 0xff000000 | (channel(red[i]) << 16) | (channel(green[i]) << 8) | channel(blue[i]);
    }
    return argb;
  }

  private static int channel(float value) {
    return Math.max(0, Math.min(255, (int) (value + 0.5f)));
  }
}
