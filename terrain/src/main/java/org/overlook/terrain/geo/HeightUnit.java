package org.overlook.terrain.geo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A unit that files give heights in. */
public enum HeightUnit {
  METRES(1, "metres", "(m|met(er|re)s?)(above.*|a?m?sl)?"),
  FEET(0.3048, "feet", "ft|(international)?f(oo|ee)t"),
  US_SURVEY_FEET(1200.0 / 3937, "US survey feet", "us(survey)?f(oo|ee)?t|f(oo|ee)?tus"),
  DECIMETRES(0.1, "decimetres", "dm|decimet(er|re)s?"),
  CENTIMETRES(0.01, "centimetres", "cm|centimet(er|re)s?"),
  MILLIMETRES(0.001, "millimetres", "mm|millimet(er|re)s?"),
  KILOMETRES(1000, "kilometres", "km|kilomet(er|re)s?"),
  FATHOMS(1.8288, "fathoms", "fath(oms?)?");

  public static final double MILE_METRES = 5280 * FEET.metres;

  private final double metres;
  private final String label;
  private final String spellings;

  HeightUnit(double metres, String label, String spellings) {
    this.metres = metres;
    this.label = label;
    this.spellings = spellings;
  }

  /** The unit that a file or a person means by a name such as "m", "Feet" or "US survey foot". */
  public static Optional<HeightUnit> named(String name) {
    String letters = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    return Arrays.stream(values()).filter(unit -> letters.matches(unit.spellings)).findFirst();
  }

  /** The unit that a heading such as "Elevation (ft)" or "z_m" ends with. */
  public static Optional<HeightUnit> inHeading(String heading) {
    List<String> words = List.of(heading.split("\\P{L}+", 0));
    return IntStream.range(1, words.size())
        .mapToObj(from -> named(String.join("", words.subList(from, words.size()))))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** The unit that is this long, if there is one. Old surveys' feet are all within 0.002%. */
  public static Optional<HeightUnit> ofLength(double metres) {
    return Arrays.stream(values())
        .filter(unit -> Math.abs(metres / unit.metres - 1) < 2e-5)
        .min(Comparator.comparingDouble(unit -> Math.abs(metres - unit.metres)));
  }

  /** The length of one unit. */
  public double metres() {
    return metres;
  }

  /** The plural, as in a sentence. */
  public String label() {
    return label;
  }
}
