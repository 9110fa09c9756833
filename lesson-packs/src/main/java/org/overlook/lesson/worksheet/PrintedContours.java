package org.overlook.lesson.worksheet;

import com.lowagie.text.Chunk;
import com.lowagie.text.Element;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.terrain.analysis.contour.Contours;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/** A map's contours, as close as print can keep them apart. */
record PrintedContours(double intervalMetres, List<Line> lines) {
  private static final Color BROWN = new Color(0x7a4a21);
  private static final Color PALE_BROWN = new Color(0xb08a66);
  private static final double LEAST_MEAN_GAP = 2.2;
  private static final double SHORTEST = 5;
  private static final double LABELS_APART = 62;

  /** One contour on the paper. */
  record Line(double metres, boolean isIndex, List<Point2D> points) {}

  /** Somewhere that a height could be written, and how far the line strays from it there. */
  private record Slot(double metres, Point2D at, double turnDegrees, double bend) {}

  /** At the interval wanted, or at the next round one that leaves room between the lines. */
  static PrintedContours of(
      Terrain terrain, PrintedMapExtent extent, PrintUnits printUnits, double wantedMetres) {
    Terrain ground = extent.generalised(terrain);
    HeightGrid grid = ground.heights();
    double rises = 0;
    for (int row = 1; row < grid.rows(); row++) {
      for (int column = 1; column < grid.columns(); column++) {
        double rise =
            Math.hypot(
                grid.at(column, row) - grid.at(column - 1, row),
                grid.at(column, row) - grid.at(column, row - 1));
        rises += Double.isNaN(rise) ? 0 : rise;
      }
    }
    double risePerPoint =
        rises / Math.max(1, grid.summary().validCells()) * grid.columns() / extent.width();
    double least =
        Math.max(
            LEAST_MEAN_GAP * risePerPoint,
            Contours.automaticInterval(ground, printUnits.heights()) / 20);
    double interval = wantedMetres >= least ? wantedMetres : printUnits.roundHeight(least);
    return new PrintedContours(
        interval,
        Contours.of(ground, interval, share -> {}).lines().stream()
            .map(
                it ->
                    new Line(
                        it.levelMetres(),
                        it.isIndex(),
                        it.onMap(ground.placement()).stream().map(extent::onPaper).toList()))
            .filter(it -> it.points().size() > SHORTEST)
            .toList());
  }

  void draw(PdfFigure figure) {
    lines.forEach(
        it ->
            figure.line(it.points(), it.isIndex() ? BROWN : PALE_BROWN, it.isIndex() ? 0.65 : 0.3));
  }

  /** On the straightest free stretches of the index contours, or of any if those are few. */
  void label(PdfFigure figure, PrintedMapExtent extent, PdfFonts pdfFonts, PrintUnits printUnits) {
    boolean few = lines.stream().filter(Line::isIndex).map(Line::metres).distinct().count() < 2;
    List<Slot> slots =
        lines.stream()
            .filter(it -> few || it.isIndex())
            .flatMap(PrintedContours::slots)
            .sorted(Comparator.comparingDouble(Slot::bend))
            .toList();
    var paper = new Rectangle2D.Double(0, 0, extent.width(), extent.height());
    List<Slot> written = new ArrayList<>();
    for (Slot slot : slots) {
      var room = new Rectangle2D.Double(slot.at().getX() - 10, slot.at().getY() - 10, 20, 20);
      if (paper.contains(room)
          && figure.isFree(room)
          && written.stream()
              .allMatch(
                  it ->
                      it.at().distance(slot.at())
                          > (it.metres() == slot.metres() ? 1.6 : 0.6) * LABELS_APART)) {
        written.add(slot);
        Chunk text =
            pdfFonts.chunk(
                printUnits.height(slot.metres()), PdfFonts.Face.PLAIN, 6, BROWN.darker());
        double x = (text.getWidthPoint() / 2 + 1) * Math.cos(Math.toRadians(slot.turnDegrees()));
        double y = (text.getWidthPoint() / 2 + 1) * Math.sin(Math.toRadians(slot.turnDegrees()));
        figure.line(
            List.of(
                PdfFigure.at(slot.at().getX() - x, slot.at().getY() - y),
                PdfFigure.at(slot.at().getX() + x, slot.at().getY() + y)),
            Color.WHITE,
            5.6);
        figure.text(text, slot.at(), Element.ALIGN_CENTER, slot.turnDegrees());
      }
    }
  }

  private static Stream<Slot> slots(Line line) {
    int reach = 12;
    List<Point2D> points = line.points();
    return IntStream.iterate(reach, i -> i + reach < points.size(), i -> i + reach / 2)
        .filter(i -> points.get(i - reach).distance(points.get(i + reach)) > reach)
        .mapToObj(
            i -> {
              Point2D from = points.get(i - reach);
              Point2D to = points.get(i + reach);
              var chord = new Line2D.Double(from, to);
              double turn =
                  Math.toDegrees(Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()));
              return new Slot(
                  line.metres(),
                  points.get(i),
                  Math.IEEEremainder(turn, 180),
                  points.subList(i - reach, i + reach).stream()
                      .mapToDouble(chord::ptSegDist)
                      .max()
                      .orElseThrow());
            })
        .filter(it -> it.bend() < 3);
  }
}
