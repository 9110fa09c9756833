package org.overlook.terrain.drape;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.grid.GridPoint;

/** A north-up picture in longitude and latitude, on which ground overlays are painted in turn. */
final class DegreeCanvas {
  private static final double MOST_PIXELS = 4096 * 4096;

  /** Enough that the slanting edges of even a tiny picture are straight. */
  private static final double LEAST_PIXELS = 1024 * 1024;

  private static final int TRIALS = 8;

  private final Rectangle2D bounds;
  private final Bitmap bitmap;
  private final double coarsening;

  /**
   * @param pixelsPerSquareDegree of the finest picture that it is to show
   */
  DegreeCanvas(Rectangle2D bounds, double pixelsPerSquareDegree) {
    this.bounds = bounds;
    double wanted = pixelsPerSquareDegree * bounds.getWidth() * bounds.getHeight();
    double pixels = Math.max(LEAST_PIXELS, Math.min(MOST_PIXELS, wanted));
    double aspect =
        bounds.getWidth() * Math.cos(Math.toRadians(bounds.getCenterY())) / bounds.getHeight();
    int width = (int) Math.max(1, Math.min(InputLimits.LONGEST_SIDE, Math.sqrt(pixels * aspect)));
    this.bitmap = new Bitmap(width, (int) Math.min(InputLimits.LONGEST_SIDE, pixels / width));
    this.coarsening = Math.sqrt(wanted / pixels);
  }

  /** How many pixels of the finest picture make one pixel of the canvas, each way. */
  double coarsening() {
    return coarsening;
  }

  CellWindow whole() {
    return CellWindow.whole(bitmap.width(), bitmap.height());
  }

  /** Converts a place to canvas pixels. Whole numbers are the centres of pixels. */
  GridPoint pixelAt(double longitude, double latitude) {
    return new GridPoint(
        (longitude - bounds.getMinX()) / bounds.getWidth() * bitmap.width() - 0.5,
        (bounds.getMaxY() - latitude) / bounds.getHeight() * bitmap.height() - 0.5);
  }

  /** The canvas pixels that a quad may touch. */
  CellWindow under(Quad quad) {
    Rectangle2D part = quad.bounds().createIntersection(bounds);
    GridPoint first = pixelAt(part.getMinX(), part.getMaxY());
    GridPoint last = pixelAt(part.getMaxX(), part.getMinY());
    return whole()
        .intersection(
            new CellWindow(
                (int) first.column(),
                (int) first.row(),
                (int) last.column() + 2,
                (int) last.row() + 2));
  }

  /** The part of a picture that the canvas needs, with a margin for filtering. May be empty. */
  CellWindow neededOf(CellWindow picture, Quad quad) {
    CellWindow own = under(quad);
    Point2D start = inPicture(quad, own.left(), own.top());
    var needed = new Rectangle2D.Double(start.getX(), start.getY(), 0, 0);
    for (int j = 0; j <= TRIALS; j++) {
      for (int i = 0; i <= TRIALS; i++) {
        needed.add(
            inPicture(
                quad,
                own.left() + (double) own.columns() * i / TRIALS,
                own.top() + (double) own.rows() * j / TRIALS));
      }
    }
    if (!Double.isFinite(needed.getWidth() + needed.getHeight())) {
      return picture;
    }
    return picture.intersection(
        new CellWindow(
            (int) (needed.getMinX() * picture.columns() - 2),
            (int) (needed.getMinY() * picture.rows() - 2),
            (int) (needed.getMaxX() * picture.columns() + 3),
            (int) (needed.getMaxY() * picture.rows() + 3)));
  }

  void paint(Mipmap picture, CellWindow size, Quad quad, float opacity, Runnable checkCancelled) {
    double ownPixels = quad.area() * whole().cells() / (bounds.getWidth() * bounds.getHeight());
    double level = picture.levelFor(Math.sqrt(size.cells() / ownPixels));
    CellWindow own = under(quad);
    float[] colour = new float[4];
    for (int y = own.top(); y < own.bottom(); y++) {
      checkCancelled.run();
      for (int x = own.left(); x < own.right(); x++) {
        Point2D at = inPicture(quad, x + 0.5, y + 0.5);
        if (Double.isFinite(at.getX() + at.getY())) {
          picture.sample(at.getX() * size.columns(), at.getY() * size.rows(), level, colour);
          bitmap.cover(x, y, colour, opacity);
        }
      }
    }
  }

  Mipmap finish() {
    return new Mipmap(bitmap, whole(), 1);
  }

  private Point2D inPicture(Quad quad, double x, double y) {
    return quad.inPicture(
        bounds.getMinX() + x * bounds.getWidth() / bitmap.width(),
        bounds.getMaxY() - y * bounds.getHeight() / bitmap.height());
  }
}
