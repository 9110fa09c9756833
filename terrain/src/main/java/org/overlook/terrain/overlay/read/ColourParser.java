package org.overlook.terrain.overlay.read;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads colours as GPX, GeoJSON and tables write them. */
final class ColourParser {
  private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");
  private static final Pattern RGB =
      Pattern.compile("(?:rgb\\()?(\\d{1,3})[,;](\\d{1,3})[,;](\\d{1,3})\\)?");

  /** Named colours: Garmin's sixteen, and a few more that people type. */
  private static final Map<String, String> NAMED =
      Stream.of(
              ("black=000000 darkred=8b0000 darkgreen=006400 darkyellow=8b8b00 darkblue=00008b"
                      + " darkmagenta=8b008b darkcyan=008b8b lightgray=d3d3d3 darkgray=a9a9a9 red=ff0000"
                      + " green=00c000 yellow=ffff00 blue=0000ff magenta=ff00ff cyan=00ffff white=ffffff"
                      + " orange=ffa500 purple=800080 brown=a52a2a pink=ffc0cb gray=808080")
                  .split(" ", -1))
          .collect(
              Collectors.toMap(
                  each -> StringUtils.substringBefore(each, "="),
                  each -> StringUtils.substringAfter(each, "=")));

  private ColourParser() {}

  /** The first of these that is a colour, as 0xRRGGBB. */
  static OptionalInt first(String... texts) {
    for (String text : texts) {
      String key =
          StringUtils.deleteWhitespace(text).toLowerCase(Locale.ROOT).replace("grey", "gray");
      Matcher rgb = RGB.matcher(key);
      if (rgb.matches()) {
        return OptionalInt.of(
            IntStream.rangeClosed(1, 3)
                .map(band -> Math.min(255, Integer.parseInt(rgb.group(band))))
                .reduce(0, (colour, band) -> (colour << 8) | band));
      }
      Matcher hex = HEX.matcher(NAMED.getOrDefault(key, key));
      if (hex.matches()) {
        String digits = hex.group(1);
        return OptionalInt.of(
            Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16));
      }
    }
    return OptionalInt.empty();
  }
}
