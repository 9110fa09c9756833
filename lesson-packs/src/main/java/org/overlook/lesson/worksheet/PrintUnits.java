package org.overlook.lesson.worksheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.DoubleStream;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.results.MarkTable;
import org.overlook.terrain.geo.HeightUnit;

/** Heights and distances in metres and kilometres, or in feet and miles. */
record PrintUnits(HeightUnit heights, double farMetres, String farName) {
  /** Feet, if most of the lesson's stops have their contours in feet. */
  static PrintUnits of(Lesson lesson) {
    return 2 * lesson.stops().stream().filter(it -> it.look().feet()).count()
            > lesson.stops().size()
        ? new PrintUnits(HeightUnit.FEET, HeightUnit.MILE_METRES, "mi")
        : new PrintUnits(HeightUnit.METRES, 1000, "km");
  }

  /** The least of 1, 2, 5, 10 and so on, or of their tenths, that is no less than a value. */
  static double roundUp(double least) {
    double decade = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 5)
        .map(it -> it * decade)
        .filter(it -> it >= least * (1 - 1e-9))
        .findFirst()
        .orElse(10 * decade);
  }

  String heightName() {
    return heights == HeightUnit.FEET ? "ft" : "m";
  }

  String height(double metres) {
    return MarkTable.figure(metres / heights.metres());
  }

  /** In metres or feet, with the unit: whole ones, or three figures of a short length. */
  String length(double metres) {
    double value = metres / heights.metres();
    return Unit.named(heightName())
        .write(Math.abs(value) < 100 ? threeFigures(value) : Math.rint(value));
  }

  String area(double squareMetres) {
    return Unit.named(farName + "2").write(threeFigures(squareMetres / farMetres / farMetres));
  }

  private static double threeFigures(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
  }

  String distance(double metres) {
    return MarkTable.figure(metres / farMetres);
  }

  double roundHeight(double leastMetres) {
    return roundUp(leastMetres / heights.metres()) * heights.metres();
  }

  double roundDistance(double leastMetres) {
    return roundUp(leastMetres / farMetres) * farMetres;
  }
}
