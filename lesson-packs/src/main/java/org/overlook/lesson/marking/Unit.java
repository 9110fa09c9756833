package org.overlook.lesson.marking;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.geo.HeightUnit;

/**
 * A unit that a number may be given in.
 *
 * @param size in metres, square or cubic metres, or rise over run; degrees are not in proportion
 */
public record Unit(Measure measure, String symbol, double size) {
  /** What is measured. A count, such as years, converts to nothing else. */
  public enum Measure {
    LENGTH("a length"),
    AREA("an area"),
    VOLUME("a volume"),
    GRADIENT("a gradient"),
    COUNT("a plain number");

    final String noun;

    Measure(String noun) {
      this.noun = noun;
    }
  }

  static final Unit METRES = new Unit(Measure.LENGTH, "m", 1);
  static final Unit SQUARE_KILOMETRES = new Unit(Measure.AREA, "km²", 1e6);
  static final Unit CUBIC_KILOMETRES = new Unit(Measure.VOLUME, "km³", 1e9);
  static final Unit DEGREES = new Unit(Measure.GRADIENT, "°", Double.NaN);
  static final Unit PERCENT = new Unit(Measure.GRADIENT, "%", 0.01);

  private static final Map<String, Unit> LENGTHS =
      Map.of(
          "m|met(?:er|re)s?", METRES,
          "kms?|kilomet(?:er|re)s?", new Unit(Measure.LENGTH, "km", 1000),
          "cm|centimet(?:er|re)s?", new Unit(Measure.LENGTH, "cm", 0.01),
          "mm|millimet(?:er|re)s?", new Unit(Measure.LENGTH, "mm", 0.001),
          "in|inch(?:es)?", new Unit(Measure.LENGTH, "in", 0.0254),
          "ft|foot|feet|['’′]", new Unit(Measure.LENGTH, "ft", HeightUnit.FEET.metres()),
          "yds?|yards?", new Unit(Measure.LENGTH, "yd", 0.9144),
          "mi|miles?", new Unit(Measure.LENGTH, "mi", HeightUnit.MILE_METRES));
  private static final Map<String, Unit> OTHERS =
      Map.of(
          "[°o]|degs?|degrees?", DEGREES,
          "%|percent|pct", PERCENT,
          "‰|permille?", new Unit(Measure.GRADIENT, "‰", 0.001),
          "ha|hectares?", new Unit(Measure.AREA, "ha", 1e4),
          "ac|acres?", new Unit(Measure.AREA, "acres", 4046.8564224));

  /** The unit with a usual name or symbol. An unknown name, such as "years", gives a count. */
  public static Unit named(String name) {
    String bare =
        Normalizer.normalize(name.replace('˚', '°'), Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\s.^\\p{M}]", "");
    return find(LENGTHS, bare)
        .or(() -> find(OTHERS, bare))
        .or(
            () ->
                length(bare, "(?:square|sq)(.+)|(.+)(?:2|squared)")
                    .map(it -> new Unit(Measure.AREA, it.symbol + "²", it.size * it.size)))
        .or(
            () ->
                length(bare, "(?:cubic|cu)(.+)|(.+)(?:3|cubed)")
                    .map(it -> new Unit(Measure.VOLUME, it.symbol + "³", Math.pow(it.size, 3))))
        .or(() -> ratio(bare))
        .orElse(new Unit(Measure.COUNT, name.strip(), 1));
  }

  double toBase(double value) {
    return equals(DEGREES) ? Math.tan(Math.toRadians(value)) : value * size;
  }

  double fromBase(double value) {
    return equals(DEGREES) ? Math.toDegrees(Math.atan(value)) : value / size;
  }

  double convert(double value, Unit to) {
    return equals(to) ? value : to.fromBase(toBase(value));
  }

  /**
   * Writes a value with its symbol, to four significant figures or to a whole number if that has
   * more.
   */
  public String write(double value) {
    return write(value, 4);
  }

  String write(double value, int figures) {
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded =
        exact.round(new MathContext(Math.max(figures, exact.precision() - exact.scale())));
    String number =
        new DecimalFormat("#,##0.#########", DecimalFormatSymbols.getInstance(Locale.ROOT))
            .format(rounded);
    return symbol.matches("[°%‰]?") ? number + symbol : number + " " + symbol;
  }

  private static Optional<Unit> find(Map<String, Unit> table, String bare) {
    return table.entrySet().stream()
        .filter(it -> bare.matches(it.getKey()))
        .map(Map.Entry::getValue)
        .findAny();
  }

  private static Optional<Unit> length(String bare, String forms) {
    Matcher form = Pattern.compile(forms).matcher(bare);
    return form.matches() ? find(LENGTHS, form.replaceFirst("$1$2")) : Optional.empty();
  }

  private static Optional<Unit> ratio(String bare) {
    String[] parts = bare.split("/|per", -1);
    return parts.length != 2
        ? Optional.empty()
        : find(LENGTHS, parts[0])
            .flatMap(
                rise ->
                    find(LENGTHS, parts[1])
                        .map(
                            run ->
                                new Unit(
                                    Measure.GRADIENT,
                                    rise.symbol + "/" + run.symbol,
                                    rise.size / run.size)));
  }
}
