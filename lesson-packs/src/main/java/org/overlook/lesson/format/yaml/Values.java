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

/** Single values, as people type them. Each method throws a {@link Mistake} or gives the value. */
final class Values {
  private static final Pattern MEASURE = Pattern.compile("(.*\\d)\\h*([\\p{L}°%×][\\p{L}. ]*)?");
  private static final Pattern CLOCK =
      Pattern.compile("(\\d{1,3})(?::([0-5]\\d))?\\h*(?:([ap])\\.?m\\.?)?");
  private static final int LONGEST_VALUE = 400;
  private static final int COMMON_YEAR = 2001;

  private Values() {}

  static String quoted(String typed) {
    return '"' + StringUtils.abbreviate(StringUtils.normalizeSpace(typed), 60) + '"';
  }

  /** With the line break that ends a block. */
  static String verbatim(Item item) {
    if (item instanceof Item.Text text) {
      return text.value();
    }
    throw new Mistake(
        item.line(),
        item instanceof Item.Items
            ? "One value belongs here, not a list. Text that starts with [ or - needs quotes."
            : "One value belongs here, not keys. Text with a colon in it needs quotes.");
  }

  static String text(Item item) {
    return item instanceof Item.Text text && text.style() == Item.Style.BLOCK
        ? text.value().stripTrailing()
        : verbatim(item);
  }

  /** Windows' backslashes and a leading ./ mean the same file. */
  static String path(Item item) {
    return PackPaths.tidy(text(item));
  }

  /** One value stands for a list of one. */
  static List<Item> items(Item item) {
    return item instanceof Item.Items list
        ? list.items().stream().filter(it -> !it.isAbsent()).toList()
        : List.of(item);
  }

  static boolean yes(Item item) {
    if (!word(item).matches("yes|y|true|on|no|n|false|off")) {
      throw isNot(item, "yes or no");
    }
    return word(item).matches("yes|y|true|on");
  }

  static double number(Item item) {
    return measure(item, "", "a number");
  }

  /** A number that may have a unit after it, which must match a pattern. */
  static double measure(Item item, String units, String what) {
    Matcher parts = MEASURE.matcher(word(item));
    if (!parts.matches() || !(unit(item).isEmpty() || unit(item).matches(units))) {
      throw isNot(item, what);
    }
    return Numerals.read(parts.group(1)).orElseThrow(() -> isNot(item, what));
  }

  static String unit(Item item) {
    Matcher parts = MEASURE.matcher(word(item));
    return parts.matches() ? Objects.toString(parts.group(2), "").replace(".", "") : "";
  }

  static double degrees(Item item) {
    return measure(item, "°|º|deg(rees?)?", "an angle in degrees");
  }

  static double metres(Item item) {
    String what = "a height such as 2500 m or 8,200 ft";
    double number = measure(item, ".*", what);
    if (unit(item).matches("km|kilomet(er|re)s?")) {
      return 1000 * number;
    }
    return unit(item).isEmpty()
        ? number
        : number * HeightUnit.named(unit(item)).orElseThrow(() -> isNot(item, what)).metres();
  }

  static double seconds(Item item) {
    Matcher clock = CLOCK.matcher(word(item));
    if (clock.matches() && clock.group(2) != null && clock.group(3) == null) {
      return 60 * Double.parseDouble(clock.group(1)) + Double.parseDouble(clock.group(2));
    }
    double number = measure(item, "s|sec(ond)?s?|min(ute)?s?", "a time such as 8 s or 1:30");
    return unit(item).startsWith("min") ? 60 * number : number;
  }

  static int minutes(Item item) {
    double number = measure(item, "min(ute)?s?|h|hours?", "a number of minutes");
    return (int) Math.round(unit(item).startsWith("h") ? 60 * number : number);
  }

  static double hourOfDay(Item item) {
    Matcher clock = CLOCK.matcher(word(item));
    if (!clock.matches()) {
      return measure(item, "h", "a time of day such as 15:30 or 3:30 pm");
    }
    int hour = Integer.parseInt(clock.group(1));
    if (clock.group(3) != null && hour <= 12) {
      hour = hour % 12 + (clock.group(3).equals("p") ? 12 : 0);
    }
    return hour + Integer.parseInt(Objects.toString(clock.group(2), "0")) / 60.0;
  }

  static int dayOfYear(Item item) {
    String day = word(item).replaceAll("(?<=\\d)(st|nd|rd|th)|\\.(?!\\d)", "");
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
      throw isNot(item, "a day such as June 21, or its number from 1 to 365");
    }
  }

  static Place place(Item item) {
    Item typed = flat(item);
    try {
      return PlaceText.parse(text(typed));
    } catch (IllegalArgumentException e) {
      throw isNot(typed, "a latitude and a longitude, such as 46.2003, -122.189");
    }
  }

  /** [46.2, -122.1] as if it had no brackets. */
  static Item flat(Item item) {
    return item instanceof Item.Items list
        ? new Item.Text(
            item.line(),
            list.items().stream().map(Values::text).collect(Collectors.joining(", ")),
            Item.Style.PLAIN)
        : item;
  }

  static <E extends Enum<E>> E oneOf(Item item, Class<E> choices) {
    Map<String, E> named = new LinkedHashMap<>();
    EnumSet.allOf(choices).forEach(it -> named.put(name(it), it));
    for (E choice : named.values()) {
      if (Fields.plain(choice.name()).equals(Fields.plain(word(item)))) {
        return choice;
      }
    }
    throw new Mistake(
        item.line(),
        quoted(text(item))
            + " is not one of "
            + String.join(", ", named.keySet())
            + Fields.nearest(word(item), named.keySet())
                .map(it -> ". Did you mean \"" + it + "\"?")
                .orElse("."));
  }

  static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String word(Item item) {
    return StringUtils.left(text(item), LONGEST_VALUE).strip().toLowerCase(Locale.ROOT);
  }

  static Mistake isNot(Item item, String what) {
    return new Mistake(item.line(), quoted(text(item)) + " is not " + what + ".");
  }
}
