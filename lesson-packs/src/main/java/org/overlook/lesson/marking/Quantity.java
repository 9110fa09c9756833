package org.overlook.lesson.marking;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.geo.Numerals;

/** A number with its unit, as a person types it. */
public record Quantity(double value, Unit unit) {
  private static final Pattern TYPED =
      Pattern.compile(
          "(?<number>[+-]?(?:\\d|[.,](?=\\d)|(?<=\\d)[ '’](?=\\d{3}))++(?:e[+-]?\\d++)?)"
              + "(?: ?[x×*] ?10\\^?(?<power>-?\\d{1,2}))?"
              + "(?: ?(?<many>thousand|million|billion))? ?(?<unit>.*)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern RATIO = Pattern.compile("([\\d.,]+) ?(?::|in|/) ?([\\d.,]+)");
  private static final Pattern PADDING =
      Pattern.compile(
          "^(?:about|around|roughly|approx(?:imately|\\.)?|ca?\\.|[~≈=±]|\\+/?-) ?"
              + "| ?(?:above sea level|a\\.?m?\\.?s\\.?l\\.?)\\.?$| (?:high|tall|deep|long|wide)\\.?$|\\.$",
          Pattern.CASE_INSENSITIVE);

  /** As Ruler and Probe write a direction: "355° N". */
  private static final Pattern DIRECTION =
      Pattern.compile(
          "(?i)(\\d{1,3}(?:\\.\\d+)?) ?(?:[°º˚]|deg(?:rees)?)? ?\\(?([NS][EW]?|[EW])\\)?");

  private static final List<String> COMPASS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");

  /** As Ruler writes one gradient three ways: "6.7° 11.7% 618 ft/mi". Few keyboards have the °. */
  private static final Pattern GRADIENTS =
      Pattern.compile("(\\d+\\.\\d)(?: ?°,? ?|,? )([\\d.,]+ ?%)(?:,? ?([\\d.,]+ ?ft/mi))?");

  private static final Map<String, Double> MANY =
      Map.of("thousand", 1e3, "million", 1e6, "billion", 1e9);
  private static final int LONGEST = 100;

  /** Why typed text cannot be the answer to a number question; empty if it can. */
  public static Optional<String> whyUnreadable(Question question, String typed) {
    try {
      read(typed, Unit.named(question.unit()));
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  /**
   * Reads a number in any unit that measures the same thing as {@code expected}, which is also the
   * default. If the expected unit has no name, any unit will do.
   *
   * @throws IllegalArgumentException with what to type instead
   */
  public static Quantity read(String typed, Unit expected) {
    String text =
        oneFigure(
            PADDING.matcher(typed.replaceAll("[\\h\\s]+", " ").strip()).replaceAll(""), expected);
    Matcher ratio = RATIO.matcher(text);
    if (expected.measure() == Unit.Measure.GRADIENT && ratio.matches()) {
      double slope = number(ratio.group(1), expected) / number(ratio.group(2), expected);
      if (Double.isFinite(slope)) {
        return new Quantity(expected.fromBase(slope), expected);
      }
    }
    if (text.length() > LONGEST) {
      throw notANumber(expected);
    }
    Matcher parts =
        TYPED.matcher(
            StringUtils.replaceChars(
                Normalizer.normalize(text.replace('˚', '°'), Normalizer.Form.NFKC), "−–", "--"));
    if (!parts.matches()) {
      throw notANumber(expected);
    }
    double value =
        number(parts.group("number"), expected)
            * Math.pow(10, Integer.parseInt(Objects.requireNonNullElse(parts.group("power"), "0")))
            * MANY.getOrDefault(
                Objects.requireNonNullElse(parts.group("many"), "").toLowerCase(Locale.ROOT), 1.0);
    Unit unit = unit(parts.group("unit"), expected);
    if (unit.equals(Unit.DEGREES)
        && !expected.equals(unit)
        && !expected.symbol().isEmpty()
        && Math.abs(value) >= 90) {
      throw new IllegalArgumentException("A slope is less than 90°.");
    }
    return new Quantity(value, unit);
  }

  public double in(Unit other) {
    return unit.convert(value, other);
  }

  /**
   * Picks the figure that was asked for out of a tool's reading that gives several, such as "6.7°
   * 11.7%".
   */
  private static String oneFigure(String text, Unit expected) {
    Matcher gradients = GRADIENTS.matcher(text);
    if (gradients.matches()) {
      return switch (expected.symbol()) {
        case "°", "" -> gradients.group(1) + "°";
        case "%" -> gradients.group(2);
        default -> Objects.requireNonNullElse(gradients.group(3), gradients.group(2));
      };
    }
    Matcher direction = DIRECTION.matcher(text);
    if (direction.matches() && (expected.equals(Unit.DEGREES) || expected.symbol().isEmpty())) {
      // Letters that point elsewhere mean something else, as in the longitude 122° W.
      double letters = 45 * COMPASS.indexOf(direction.group(2).toUpperCase(Locale.ROOT));
      if (Math.abs(Math.IEEEremainder(Double.parseDouble(direction.group(1)) - letters, 360))
          <= 45) {
        return direction.group(1) + "°";
      }
    }
    return text;
  }

  private static double number(String numeral, Unit expected) {
    return Numerals.read(numeral).orElseThrow(() -> notANumber(expected));
  }

  private static Unit unit(String name, Unit expected) {
    Unit unit = Unit.named(name);
    boolean unknown = unit.measure() == Unit.Measure.COUNT;
    if (name.isEmpty() || (unknown && singular(name).equals(singular(expected.symbol())))) {
      return expected;
    }
    if (unknown && !name.matches("\\p{L}[\\p{L} ./]*\\d?")) {
      throw notANumber(expected);
    }
    if (expected.symbol().isEmpty() || (!unknown && unit.measure() == expected.measure())) {
      return unit;
    }
    throw new IllegalArgumentException(
        (unknown
                ? "\"" + name + "\" is not a known unit."
                : "That is "
                    + unit.measure().noun
                    + ", and this asks for "
                    + expected.measure().noun
                    + ".")
            + " Answer in "
            + expected.symbol()
            + ".");
  }

  private static String singular(String name) {
    return Spelling.fold(name).replaceFirst("S$", "");
  }

  private static IllegalArgumentException notANumber(Unit expected) {
    return new IllegalArgumentException("Type one number, such as " + expected.write(12.5) + ".");
  }
}
