package org.overlook.terrain.format.raster;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.terrain.format.input.InputLimits;

/** Evenly spaced coordinates: those of a grid's columns, or of its rows. */
public record GridAxis(double first, double step, int count) {
  /**
   * Coordinates that were rounded for print, or stored as floats, may be this far from even
   * spacing, in steps.
   */
  private static final double STRAY_STEPS = 0.3;

  /**
   * The axis that sorted, distinct coordinates lie on, with or without gaps. Empty if there is
   * none.
   */
  public static Optional<GridAxis> through(double[] sorted) {
    if (sorted.length < 2) {
      return Optional.empty();
    }
    double[] gaps =
        IntStream.range(1, sorted.length).mapToDouble(i -> sorted[i] - sorted[i - 1]).toArray();
    double least = Arrays.stream(gaps).map(Math::abs).min().orElseThrow();
    double usual =
        Arrays.stream(gaps).filter(it -> Math.abs(it) < 1.7 * least).average().orElse(Double.NaN);
    double steps = Arrays.stream(gaps).map(it -> Math.rint(it / usual)).sum();
    if (!(steps >= 1 && steps < InputLimits.LONGEST_SIDE)) {
      return Optional.empty();
    }
    var axis =
        new GridAxis(sorted[0], (sorted[sorted.length - 1] - sorted[0]) / steps, (int) steps + 1);
    return Optional.of(axis)
        .filter(
            it ->
                Arrays.stream(sorted)
                    .allMatch(
                        at -> Math.abs((at - it.first) / it.step - it.indexOf(at)) < STRAY_STEPS));
  }

  public int indexOf(double coordinate) {
    return (int) Math.round((coordinate - first) / step);
  }

  public double last() {
    return first + step * (count - 1);
  }
}
