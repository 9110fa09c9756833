package org.overlook.terrain.format.plain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.UnreadableFileException;

/**
 * Which columns of an XYZ file hold what, counted from 0.
 *
 * @param heightName as the heading spells it; empty if there is none
 */
record XyzHeading(int x, int y, int z, String heightName) {
  private static final XyzHeading NONE = new XyzHeading(0, 1, 2, "");
  private static final Pattern X_NAME = word("x|lon\\w*|lng|e|east\\w*|xcoord\\w*");
  private static final Pattern Y_NAME = word("y|lat\\w*|n|north\\w*|ycoord\\w*");
  private static final Pattern Z_NAME =
      word("z|h|elev\\w*|height\\w*|alt\\w*|depth\\w*|value|code|gridcode|topo\\w*");

  /** Takes the last line of words above the numbers, and how many numbers there are to a line. */
  static XyzHeading of(String line, int columns) throws UnreadableFileException {
    String text = StringUtils.stripStart(line, "#/ ");
    Optional<List<String>> names =
        Stream.of("\t", ";", ",", "\\s+(?![\\s(\\[])")
            .map(
                separator ->
                    Arrays.stream(text.split(separator, -1)).filter(it -> !it.isBlank()).toList())
            .filter(it -> it.size() == columns)
            .findFirst();
    if (names.isEmpty()) {
      Matcher x = X_NAME.matcher(text);
      Matcher y = Y_NAME.matcher(text);
      if (x.find() && y.find() && (y.start() < x.start() || columns > 3)) {
        throw new UnreadableFileException(
            "has a heading that does not fit its "
                + columns
                + " columns. Give each column a name of one word, such as x, y and z.");
      }
      return NONE;
    }
    int x = indexOf(X_NAME, names.get());
    int y = indexOf(Y_NAME, names.get());
    int z = indexOf(Z_NAME, names.get());
    if (x < 0 || y < 0 || x == y) {
      return new XyzHeading(0, 1, 2, names.get().get(2));
    }
    int height =
        z >= 0 && z != x && z != y
            ? z
            : IntStream.range(0, columns).filter(it -> it != x && it != y).max().orElseThrow();
    return new XyzHeading(x, y, height, names.get().get(height));
  }

  boolean namesDepth() {
    return heightName.toLowerCase(Locale.ROOT).contains("depth");
  }

  /** What is in brackets, such as the N of "Latitude (°N)", is no part of a name. */
  private static int indexOf(Pattern name, List<String> names) {
    return IntStream.range(0, names.size())
        .filter(i -> name.matcher(names.get(i).replaceAll("[(\\[].*", "")).find())
        .findFirst()
        .orElse(-1);
  }

  private static Pattern word(String words) {
    return Pattern.compile("(?i)(?<!\\p{L})(" + words + ")(?!\\p{L})");
  }
}
