package org.overlook.terrain.overlay.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.overlay.Polyline;
import org.overlook.terrain.shade.ShadeLayer;
import org.overlook.terrain.shade.ShadePatch;

/**
 * Paints anti-aliased lines, whose width in pixels is the same at every scale. Later ones lie on
 * top.
 */
public final class LineLayer implements ShadeLayer {
  /** A long line is indexed in pieces, so that a patch draws only what is near it. */
  private static final int PIECE_SEGMENTS = 64;

  private static final double CASING_PIXELS = 1;
  private static final Color LIGHT_CASING = new Color(255, 255, 255, 170);
  private static final Color DARK_CASING = new Color(30, 30, 30, 150);

  /** The luma, out of 255, above which a line is too pale for a light casing. */
  private static final int PALE = 200;

  private record LineStyle(Color colour, float pixels) {
    LineStyle casing() {
      double luma = 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue();
      return new LineStyle(
          luma > PALE ? DARK_CASING : LIGHT_CASING, (float) (pixels + 2 * CASING_PIXELS));
    }
  }

  private record Piece(GridPath path, LineStyle pen) {}

  private final SpatialIndex<Piece> pieces;
  private final double marginPixels;
  private final boolean cased;

  private LineLayer(List<Polyline> lines, Placement placement, boolean cased) {
    List<Piece> all = new ArrayList<>();
    for (Polyline line : lines) {
      var pen = new LineStyle(new Color(line.rgb()), (float) line.widthPixels());
      List<MapPoint> points = line.points();
      for (int from = 0; from < points.size() - 1; from += PIECE_SEGMENTS) {
        int to = Math.min(points.size(), from + PIECE_SEGMENTS + 1);
        all.add(new Piece(new GridPath(points.subList(from, to), placement), pen));
      }
    }
    this.pieces = new SpatialIndex<>(all, piece -> piece.path().extent());
    this.marginPixels =
        lines.stream().mapToDouble(Polyline::widthPixels).max().orElse(0) / 2 + CASING_PIXELS;
    this.cased = cased;
  }

  /** Lines with no casing, such as streams. */
  public static LineLayer plain(List<Polyline> lines, Placement placement) {
    return new LineLayer(lines, placement, false);
  }

  /**
   * Lines with a casing: a thin border that sets them off from any ground. It is light, or dark
   * round a pale line.
   */
  public static LineLayer cased(List<Polyline> lines, Placement placement) {
    return new LineLayer(lines, placement, true);
  }

  @Override
  public void paint(ShadePatch patch) {
    List<Piece> near = pieces.within(ScratchCanvas.reach(patch.window(), marginPixels));
    if (!near.isEmpty()) {
      var scratchCanvas = new ScratchCanvas(patch);
      if (cased) {
        draw(near, scratchCanvas, LineStyle::casing);
      }
      draw(near, scratchCanvas, pen -> pen);
      scratchCanvas.finish();
    }
  }

  /** Draws consecutive pieces of one style as one path, so that their joints do not show. */
  private static void draw(
      List<Piece> near, ScratchCanvas scratchCanvas, UnaryOperator<LineStyle> choice) {
    var path = new Path2D.Double();
    for (int i = 0; i < near.size(); i++) {
      scratchCanvas.append(near.get(i).path(), path);
      if (i == near.size() - 1 || !near.get(i + 1).pen().equals(near.get(i).pen())) {
        LineStyle pen = choice.apply(near.get(i).pen());
        scratchCanvas.graphics.setColor(pen.colour());
        scratchCanvas.graphics.setStroke(
            new BasicStroke(pen.pixels(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        scratchCanvas.graphics.draw(path);
        path.reset();
      }
    }
  }
}
