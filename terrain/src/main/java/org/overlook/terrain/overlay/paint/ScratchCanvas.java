package org.overlook.terrain.overlay.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.locationtech.jts.geom.Envelope;
import org.overlook.terrain.shade.PixelWindow;
import org.overlook.terrain.shade.ShadePatch;

/**
 * A transparent image to draw on, which {@link #finish} blends over a patch. Shapes are given in
 * cells of the grid.
 */
final class ScratchCanvas {
  private final ShadePatch patch;
  private final PixelWindow window;
  private final BufferedImage image;
  final Graphics2D graphics;

  ScratchCanvas(ShadePatch patch) {
    this.patch = patch;
    this.window = patch.window();
    this.image = new BufferedImage(window.width(), window.height(), BufferedImage.TYPE_INT_ARGB);
    this.graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    // Snapping to pixels would make lines jump between one patch and the next.
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** The cells under a window and a margin around it. */
  static Envelope reach(PixelWindow window, double marginPixels) {
    return new Envelope(
        window.column(-1 - marginPixels),
        window.column(window.width() + marginPixels),
        window.row(-1 - marginPixels),
        window.row(window.height() + marginPixels));
  }

  /**
   * Appends a path on the grid to a path in pixels, without the vertices that are too close to
   * show.
   */
  void append(GridPath gridPath, Path2D path) {
    double lastX = 0;
    double lastY = 0;
    for (int i = 0; i < gridPath.size(); i++) {
      double x = (gridPath.column(i) - window.firstColumn()) / window.columnStep() + 0.5;
      double y = (gridPath.row(i) - window.firstRow()) / window.rowStep() + 0.5;
      if (i == 0) {
        path.moveTo(x, y);
      } else if (i == gridPath.size() - 1 || Math.abs(x - lastX) + Math.abs(y - lastY) > 1) {
        path.lineTo(x, y);
      } else {
        continue;
      }
      lastX = x;
      lastY = y;
    }
  }

  void finish() {
    graphics.dispose();
    int[] argb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    for (int i = 0; i < argb.length; i++) {
      if (argb[i] != 0) {
        patch.blend(i, argb[i], (argb[i] >>> 24) / 255f);
      }
    }
  }
}
