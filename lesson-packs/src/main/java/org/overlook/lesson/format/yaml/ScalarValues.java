package org.overlook.lesson.format.yaml;

import java.time.DateTimeException;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.model.PackPaths;
import org.overlook.terrain.download.PlaceText;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.Numerals;
import org.overlook.terrain.geo.Place;

/**
 * Single values, as people type them. Each method throws a {@link YamlValueException} or gives the
 * value.
 */
final class ScalarValues {
  private static final Pattern MEASURE = Pattern.compile("(.*\\d)\\h*([\\p{L}°%×][\\p{L}. ]*)?");
  private static final Pattern CLOCK =
      Pattern.compile("(\\d{1,3})(?::([0-5]\\d))?\\h*(?:([ap])\\.?m\\.?)?");
  private static final int LONGEST_VALUE = 400;
  private static final int COMMON_YEAR = 2001;

  private ScalarValues() {}

  static String quoted(String typed) {
    return '"' + StringUtils.abbreviate(StringUtils.normalizeSpace(typed), 60) + '"';
  }

  /** The text as typed, including the line break that ends a block. */
  static String verbatim(YamlNode yamlNode) {
    if (yamlNode instanceof YamlNode.Text text) {
      return text.value();
    }
    throw new YamlValueException(
        yamlNode.line(),
        yamlNode instanceof YamlNode.Items
            ? "One value belongs here, not a list. Text that starts with [ or - needs quotes."
            : "One value belongs here, not keys. Text with a colon in it needs quotes.");
  }

  static String text(YamlNode yamlNode) {
    return yamlNode instanceof YamlNode.Text text && text.style() == YamlNode.Style.BLOCK
        ? text.value().stripTrailing()
        : verbatim(yamlNode);
  }

  /** Windows' backslashes and a leading ./ mean the same file. */
  static String path(YamlNode yamlNode) {
    return PackPaths.tidy(text(yamlNode));
  }

  /** One value stands for a list of one. */
  static List<YamlNode> items(YamlNode yamlNode) {
    return yamlNode instanceof YamlNode.Items list
        ? list.items().stream().filter(it -> !it.isAbsent()).toList()
        : List.of(yamlNode);
  }

  static boolean yes(YamlNode yamlNode) {
    if (!word(yamlNode).matches("yes|y|true|on|no|n|false|off")) {
      throw isNot(yamlNode, "yes or no");
    }
    return word(yamlNode).matches("yes|y|true|on");
  }

  static double number(YamlNode yamlNode) {
    return measure(yamlNode, "", "a number");
  }

  /** A number that may have a unit after it, which must match a pattern. */
  static double measure(YamlNode yamlNode, String units, String what) {
    Matcher parts = MEASURE.matcher(word(yamlNode));
    if (!parts.matches() || !(unit(yamlNode).isEmpty() || unit(yamlNode).matches(units))) {
      throw isNot(yamlNode, what);
    }
    return Numerals.read(parts.group(1)).orElseThrow(() -> isNot(yamlNode, what));
  }

  static String unit(YamlNode yamlNode) {
    Matcher parts = MEASURE.matcher(word(yamlNode));
    return parts.matches() ? Objects.toString(parts.group(2), "").replace(".", "") : "";
  }

  static double degrees(YamlNode yamlNode) {
    return measure(yamlNode, "°|º|deg(rees?)?", "an angle in degrees");
  }

  static double metres(YamlNode yamlNode) {
    String what = "a height such as 2500 m or 8,200 ft";
    double number = measure(yamlNode, ".*", what);
    if (unit(yamlNode).matches("km|kilomet(er|re)s?")) {
      return 1000 * number;
    }
    return unit(yamlNode).isEmpty()
        ? number
        : number
            * HeightUnit.named(unit(yamlNode)).orElseThrow(() -> isNot(yamlNode, what)).metres();
  }

  static double seconds(YamlNode yamlNode) {
    Matcher clock = CLOCK.matcher(word(yamlNode));
    if (clock.matches() && clock.group(2) != null && clock.group(3) == null) {
      return 60 * Double.parseDouble(clock.group(1)) + Double.parseDouble(clock.group(2));
    }
    double number = measure(yamlNode, "s|sec(ond)?s?|min(ute)?s?", "a time such as 8 s or 1:30");
    return unit(yamlNode).startsWith("min") ? 60 * number : number;
  }

  static int minutes(YamlNode yamlNode) {
    double number = measure(yamlNode, "min(ute)?s?|h|hours?", "a number of minutes");
    return (int) Math.round(unit(yamlNode).startsWith("h") ? 60 * number : number);
  }

  static double hourOfDay(YamlNode yamlNode) {
    Matcher clock = CLOCK.matcher(word(yamlNode));
    if (!clock.matches()) {
      return measure(yamlNode, "h", "a time of day such as 15:30 or 3:30 pm");
    }
    int hour = Integer.parseInt(clock.group(1));
    if (clock.group(3) != null && hour <= 12) {
      hour = hour % 12 + (clock.group(3).equals("p") ? 12 : 0);
    }
    return hour + Integer.parseInt(Objects.toString(clock.group(2), "0")) / 60.0;
  }

  static int dayOfYear(YamlNode yamlNode) {
    String day = word(yamlNode).replaceAll("(?<=\\d)(st|nd|rd|th)|\\.(?!\\d)", "");
    if (day.matches("-?\\d{1,9}")) {
      return Integer.parseInt(day);
    }
    DateTimeFormatter forms =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[MMMM d][MMM d][uuuu-MM-dd][d MMMM][d MMM]")
            .toFormatter(Locale.US);
    try {
      return MonthDay.parse(day, forms).atYear(COMMON_YEAR).getDayOfYear();
    } catch (DateTimeException e) {
      throw isNot(yamlNode, "a day such as June 21, or its number from 1 to 365");
    }
  }

  static Place place(YamlNode yamlNode) {
    YamlNode typed = flat(yamlNode);
    try {
      return PlaceText.parse(text(typed));
    } catch (IllegalArgumentException e) {
      throw isNot(typed, "a latitude and a longitude, such as 46.2003, -122.189");
    }
  }

  /** [46.2, -122.1] as if it had no brackets. */
  static YamlNode flat(YamlNode yamlNode) {
    return yamlNode instanceof YamlNode.Items list
        ? new YamlNode.Text(
            yamlNode.line(),
            list.items().stream().map(ScalarValues::text).collect(Collectors.joining(", ")),
            YamlNode.Style.PLAIN)
        : yamlNode;
  }

  static <E extends Enum<E>> E oneOf(YamlNode yamlNode, Class<E> choices) {
    Map<String, E> named = new LinkedHashMap<>();
    EnumSet.allOf(choices).forEach(it -> named.put(name(it), it));
    for (E choice : named.values()) {
      if (YamlFields.plain(choice.name()).equals(YamlFields.plain(word(yamlNode)))) {
        return choice;
      }
    }
    throw new YamlValueException(
        yamlNode.line(),
        quoted(text(yamlNode))
            + " is not one of "
            + String.join(", ", named.keySet())
            + YamlFields.nearest(word(yamlNode), named.keySet())
                .map(it -> ". Did you mean \"" + it + "\"?")
                .orElse("."));
  }

  static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String word(YamlNode yamlNode) {
    return StringUtils.left(text(yamlNode), LONGEST_VALUE).strip().toLowerCase(Locale.ROOT);
  }

  static YamlValueException isNot(YamlNode yamlNode, String what) {
    return new YamlValueException(
        yamlNode.line(), quoted(text(yamlNode)) + " is not " + what + ".");
  }
}
