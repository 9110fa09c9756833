package org.overlook.terrain.download;

import java.math.BigDecimal;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.geo.Place;

/** Reads a place as people paste it: from Google Maps, Wikipedia, a GPS or a map's address. */
public final class PlaceText {
  private static final int LONGEST_TEXT = 4000;
  private static final String NUMBER = "(\\d++(?:\\.\\d++)?+)";
  private static final String DECIMAL = "(-?\\d+(?:\\.\\d+)?)";
  private static final Pattern ANGLE =
      Pattern.compile(
          " ?([NSEW])? ?([-+])? ?%1$s ?[°:]?(?: ?%1$s ?[':]?(?: ?%1$s ?\"?)?)? ?([NSEW])? ?"
              .formatted(NUMBER));

  /** Patterns for the break between the two angles, the most reliable first. */
  private static final List<Pattern> DIVIDES =
      Stream.of("[,;/]", "(?<=[NSEW]) ?(?=[-+\\dNSEW])|(?=[NSEW])", "(?=[-+])", " (?=[\\d.]+ ?°)")
          .map(Pattern::compile)
          .toList();

  /**
   * Patterns for a place in a map's address. Google's pin is tried before the middle of its view.
   */
  private static final List<Pattern> LINKS =
      Stream.of(
              "(?s).*!3d%1$s!4d%1$s",
              "[?&]mlat=%1$s&mlon=%1$s",
              "[?&](?:q|query|ll|center|coordinate|cp)=(?:loc:)?%1$s ?[,~] *%1$s",
              "(?:@|^geo:|/search/|/place/)%1$s, *%1$s",
              "#(?:map=)?[\\d.]+/%1$s/%1$s")
          .map(form -> Pattern.compile(form.formatted(DECIMAL)))
          .toList();

  private static final Pattern WRITTEN_IN_LINK =
      Pattern.compile("(?:params=|/place/|[?&]q=)(\\d[^/&]*?[NS][^/&]*?[EW])");

  /**
   * A number as programs print it, which may have an exponent, or no digit on one side of the
   * point.
   */
  private static final Pattern PRINTED =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d{1,2})?");

  /** The axis is 'y' for a latitude, 'x' for a longitude, and '?' if no letter says. */
  private record Angle(double degrees, char axis) {}

  private PlaceText() {}

  /**
   * Parses a place. Latitude comes first, unless letters, labels or the numbers' sizes say
   * otherwise. A longitude may run from 0 to 360, as on maps of other planets.
   *
   * @throws IllegalArgumentException with a message for the person who pasted it
   */
  public static Place parse(String pasted) {
    String text = StringUtils.left(pasted, LONGEST_TEXT).strip();
    if (text.matches("(?is)(https?://|geo:|www\\.|[a-z][\\w.]*\\.[a-z]+/).*")) {
      return fromLink(text)
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "That link holds no coordinates. In Google Maps, right-click the place and"
                          + " click the numbers to copy them."));
    }
    return fromWords(text)
        .or(() -> fromWords(inFull(text)))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "That is not a latitude and a longitude. Paste numbers such as 46.2003,"
                        + " -122.1890 or 46°12′01″N 122°11′20″W."));
  }

  /** A latitude alone, in any form that {@link #parse} takes. */
  public static OptionalDouble latitude(String text) {
    return alone(text, 'x', 90);
  }

  /** A longitude alone, from -180 to 360: it is not wrapped, so that 0 and 360 stay apart. */
  public static OptionalDouble longitude(String text) {
    return alone(text, 'y', 360);
  }

  private static OptionalDouble alone(String typed, char otherAxis, double mostDegrees) {
    String text = StringUtils.left(typed, LONGEST_TEXT);
    return Stream.of(text, inFull(text))
        .map(PlaceText::plain)
        .flatMap(PlaceText::readingsOfCommas)
        .flatMap(it -> angle(it).stream())
        .filter(it -> it.axis() != otherAxis)
        .mapToDouble(Angle::degrees)
        .filter(it -> it >= -Math.min(180, mostDegrees) && it <= mostDegrees)
        .findFirst();
  }

  /** Writes out a list of numbers that a program printed, such as 1e-05,.5. Other text stays. */
  private static String inFull(String text) {
    List<String> parts = Stream.of(text.split(",", -1)).map(String::strip).toList();
    return parts.stream().allMatch(PRINTED.asMatchPredicate())
        ? parts.stream()
            .map(it -> new BigDecimal(it).toPlainString())
            .collect(Collectors.joining("; "))
        : text;
  }

  private static Optional<Place> fromLink(String link) {
    String text =
        URLDecoder.decode(link.replaceAll("%(?!\\p{XDigit}{2})", ""), StandardCharsets.UTF_8);
    for (Pattern form : LINKS) {
      Matcher found = form.matcher(text);
      if (found.find()) {
        return fromWords(found.group(1) + ";" + found.group(2));
      }
    }
    Matcher written = WRITTEN_IN_LINK.matcher(text);
    return written.find() ? fromWords(written.group(1).replace('_', ' ')) : Optional.empty();
  }

  private static Optional<Place> fromWords(String words) {
    boolean longitudeFirst = words.matches("(?is).*\\b(lon|lng).*\\blat.*");
    String text = plain(words);
    // Text copied from Wikipedia includes hidden copies of the place, after slashes.
    return Stream.of(text, StringUtils.substringBefore(text, "/"))
        .flatMap(PlaceText::readingsOfCommas)
        .flatMap(PlaceText::halves)
        .flatMap(halves -> place(halves.get(0), halves.get(1), longitudeFirst).stream())
        .findFirst();
  }

  /** Normalises the text: one spelling for each symbol, and no labels, brackets or footnotes. */
  private static String plain(String words) {
    return words
        .toUpperCase(Locale.ROOT)
        .replaceAll("\\p{Cf}|\\[\\d{1,2}]|^[\"“]|[.]$", "")
        .replaceAll("[−‐‑‒–—－]", "-")
        .replaceAll("[º˚∘]|DEG(REES)?", "°")
        .replaceAll("[′’‘´`ʹ]", "'")
        .replaceAll("[″“”ʺ]|''", "\"")
        .replaceAll("(?<=N)ORTH|(?<=S)OUTH|(?<=E)AST|(?<=W)EST", "")
        .replaceAll("(COORDINATES|LAT(ITUDE)?|LONG?(ITUDE)?|LNG)[.:=]*|[()\\[\\]]", " ")
        .replaceAll("[\\s\\h]+", " ")
        .strip();
  }

  /**
   * The ways to read the text's commas. If it has no decimal point, a comma between digits may be a
   * decimal comma.
   */
  private static Stream<String> readingsOfCommas(String text) {
    return text.contains(".")
        ? Stream.of(text)
        : Stream.of(text.replaceAll("(?<=\\d),(?=\\d)", "."), text);
  }

  private static Stream<List<String>> halves(String text) {
    for (Pattern divide : DIVIDES) {
      List<List<String>> ways =
          divide
              .matcher(text)
              .results()
              .filter(at -> at.start() > 0 && at.end() < text.length())
              .map(at -> List.of(text.substring(0, at.start()), text.substring(at.end())))
              .toList();
      if (!ways.isEmpty()) {
        return ways.stream().filter(way -> isBalanced(text, way.get(0)));
      }
    }
    List<String> numbers = List.of(text.split(" ", -1));
    int half = numbers.size() / 2;
    return numbers.size() % 2 == 1
        ? Stream.empty()
        : Stream.of(
            List.of(
                String.join(" ", numbers.subList(0, half)),
                String.join(" ", numbers.subList(half, numbers.size()))));
  }

  /**
   * Whether a split is plausible: if the text has two hemisphere letters, each half must have one.
   */
  private static boolean isBalanced(String text, String first) {
    return letters(text) < 2 || letters(first) == 1;
  }

  private static long letters(String text) {
    return text.chars().filter(Character::isLetter).count();
  }

  private static Optional<Place> place(String first, String second, boolean longitudeFirst) {
    Optional<Angle> one = angle(first);
    Optional<Angle> two = angle(second);
    if (one.isEmpty() || two.isEmpty()) {
      return Optional.empty();
    }
    boolean swapped =
        one.get().axis() == 'x'
            || two.get().axis() == 'y'
            || longitudeFirst
            || Math.abs(one.get().degrees()) > 90;
    Angle latitude = (swapped ? two : one).get();
    Angle longitude = (swapped ? one : two).get();
    boolean sound =
        latitude.axis() != 'x'
            && longitude.axis() != 'y'
            && Math.abs(latitude.degrees()) <= 90
            && longitude.degrees() <= 360
            && longitude.degrees() >= (longitude.axis() == 'x' ? -360 : -180);
    return sound
        ? Optional.of(new Place(latitude.degrees(), Math.IEEEremainder(longitude.degrees(), 360)))
        : Optional.empty();
  }

  private static Optional<Angle> angle(String text) {
    Matcher parts = ANGLE.matcher(text);
    if (!parts.matches() || (parts.group(1) != null && parts.group(6) != null)) {
      return Optional.empty();
    }
    double degrees = Double.parseDouble(parts.group(3));
    for (int part = 4; part <= 5 && parts.group(part) != null; part++) {
      double sixtieths = Double.parseDouble(parts.group(part));
      if (sixtieths > 60 || parts.group(part - 1).contains(".")) {
        return Optional.empty();
      }
      degrees += sixtieths / Math.pow(60, part - 3);
    }
    String letter = Objects.toString(parts.group(1), Objects.toString(parts.group(6), ""));
    boolean minus = "-".equals(parts.group(2));
    if (minus && letter.matches("[NE]")) {
      return Optional.empty();
    }
    char axis = letter.isEmpty() ? '?' : letter.matches("[NS]") ? 'y' : 'x';
    return Optional.of(new Angle(minus || letter.matches("[SW]") ? -degrees : degrees, axis));
  }
}
