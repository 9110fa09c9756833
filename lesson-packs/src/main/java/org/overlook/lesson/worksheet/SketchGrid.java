package org.overlook.lesson.worksheet;

import static org.overlook.lesson.worksheet.PdfFigure.at;

import com.lowagie.text.Element;
import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.overlook.terrain.analysis.measure.Profile;

/** Squared paper for a profile, with its heights and distances. */
final class SketchGrid {
  static final float HEIGHT = 165;

  private static final double LEFT = 44;
  private static final double BOTTOM = 26;
  private static final double TALL = HEIGHT - BOTTOM - 16;
  private static final Color RULE = new Color(0xc4c4c4);

  private SketchGrid() {}

  /** The heights, if there are any, are drawn on it. */
  static void draw(
      PdfFigure figure,
      double width,
      Profile profile,
      PrintUnits printUnits,
      List<String> ends,
      List<Double> heights) {
    DoubleSummaryStatistics range = profile.heights();
    double step = printUnits.roundHeight(Math.max(1, range.getMax() - range.getMin()) / 8);
    double lowest = step * Math.floor(range.getMin() / step - 0.25);
    int steps = (int) Math.ceil((range.getMax() - lowest) / step + 0.25);
    double wide = width - LEFT - 12;
    for (int i = 0; i <= steps; i++) {
      double y = BOTTOM + TALL * i / steps;
      figure.line(List.of(at(LEFT, y), at(LEFT + wide, y)), RULE, 0.4);
      figure.note(printUnits.height(lowest + i * step), at(LEFT - 4, y), Element.ALIGN_RIGHT);
    }
    double stride = printUnits.roundDistance(profile.lengthMetres() / 14);
    for (int i = 0; i * stride <= profile.lengthMetres(); i++) {
      double x = LEFT + wide * i * stride / profile.lengthMetres();
      figure.line(List.of(at(x, BOTTOM), at(x, BOTTOM + TALL)), RULE, 0.4);
      figure.note(printUnits.distance(i * stride), at(x, BOTTOM - 8), Element.ALIGN_CENTER);
    }
    figure.line(
        List.of(
            at(LEFT, BOTTOM + TALL),
            at(LEFT, BOTTOM),
            at(LEFT + wide, BOTTOM),
            at(LEFT + wide, BOTTOM + TALL)),
        Color.BLACK,
        0.8);
    figure.note(ends.get(0), at(LEFT, HEIGHT - 8), Element.ALIGN_CENTER);
    figure.note(ends.get(1), at(LEFT + wide, HEIGHT - 8), Element.ALIGN_CENTER);
    figure.note(
        "Distance in " + printUnits.farName() + ", height in " + printUnits.heightName(),
        at(LEFT + wide / 2, 6),
        Element.ALIGN_CENTER);
    if (!heights.isEmpty()) {
      figure.line(
          IntStream.range(0, heights.size())
              .mapToObj(
                  i ->
                      at(
                          LEFT + wide * i / (heights.size() - 1),
                          BOTTOM + TALL * (heights.get(i) - lowest) / (steps * step)))
              .toList(),
          PdfFonts.KEY,
          1.4);
    }
  }
}
