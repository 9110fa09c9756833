package org.overlook.core.field;

import java.util.List;
import java.util.stream.LongStream;

/**
 * The values that a legend labels. They are round and well inside its range, because the ends of
 * the range are the highest point and the deepest loss, which lessons ask students to find.
 */
final class LegendTicks {
  private static final double MARGIN_SHARE = 0.125;

  private LegendTicks() {}

  /** The ticks in metres, lowest first. There are none where the ground is almost level. */
  static List<Double> between(double lowMetres, double highMetres, Units units) {
    double margin = MARGIN_SHARE * (highMetres - lowMetres);
    double from = lowMetres + margin;
    double to = highMetres - margin;
    double step = units.roundHeight(Math.max(units.toMetres(1), (to - from) / 2));
    long first = (long) Math.ceil(from / step);
    long last = (long) Math.floor(to / step);
    // With three or more ticks, neighbouring labels would run together, so every other one is
    // skipped.
    long stride = last - first < 2 ? 1 : 2;
    return LongStream.iterate(first, i -> i <= last && margin > 0, i -> i + stride)
        .mapToObj(i -> i * step)
        .toList();
  }

  /** Ticks for a change map: a loss, zero and a gain. */
  static List<Double> aroundZero(double greatestMetres, Units units) {
    double round = units.roundHeight(0.6 * greatestMetres);
    return round < units.toMetres(1) ? List.of(0.0) : List.of(-round, 0.0, round);
  }
}
