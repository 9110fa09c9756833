package org.overlook.terrain.format.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;

/** The lines of an XYZ file, each with a point's two coordinates and its height. */
final class XyzLines {
  private static final int START_CHARACTERS = 4096;
  private static final int LONGEST_LINE = 1000;
  private static final Pattern THOUSANDS_IN_QUOTES =
      Pattern.compile("\"-?\\d{1,3}(,\\d{3})+(\\.\\d*)?\"");

  /** Receives each point. A void's height is NaN. */
  interface Listener {
    void point(double x, double y, double z) throws UnreadableFileException;
  }

  private final InputFile file;
  private final boolean decimalCommas;
  private final String separators;
  private final int headingLines;
  private final boolean thousands;
  private final XyzHeading heading;

  private XyzLines(InputFile file, List<String> start, int headingLines)
      throws UnreadableFileException {
    this.file = file;
    this.headingLines = headingLines;
    // One comma before three digits may be a decimal comma, but two commas must separate thousands.
    this.thousands = start.get(headingLines).matches(".*\"-?\\d{1,3}(,\\d{3}){2}.*");
    String first = plain(start.get(headingLines)).strip();
    // A comma is a decimal mark if spaces or semicolons already separate the values; otherwise it
    // separates them.
    this.decimalCommas =
        first.matches("[^\\s;]*[^\\s;,]([\\s;]+[^\\s;,]([^\\s;]*[^\\s;,])?){2,};*");
    this.separators = decimalCommas ? " \t;\"" : " \t;\",";
    this.heading =
        XyzHeading.of(
            start.subList(0, headingLines).stream()
                .filter(it -> it.matches(".*\\p{L}.*"))
                .reduce("", (earlier, later) -> later),
            StringUtils.split(first, separators).length);
  }

  /** Empty unless the file starts, after any heading, with lines of three or more numbers. */
  static Optional<XyzLines> of(InputFile file) throws IOException {
    List<String> start = file.text(START_CHARACTERS).lines().toList();
    int[] numeric = IntStream.range(0, start.size()).filter(i -> isNumbers(start.get(i))).toArray();
    return numeric.length < 4
        ? Optional.empty()
        : Optional.of(new XyzLines(file, start, numeric[0]));
  }

  private static boolean isNumbers(String line) {
    String[] words = StringUtils.split(line, " \t;\",");
    return words.length >= 3
        && Arrays.stream(words).allMatch(it -> it.matches("(?i)[-+]?[\\d.]+(e[-+]?\\d+)?|-?nan"));
  }

  XyzHeading heading() {
    return heading;
  }

  void read(Listener listener) throws IOException {
    try (var in = new BufferedReader(file.reader())) {
      long number = 0;
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        String[] words = StringUtils.split(plain(StringUtils.left(line, LONGEST_LINE)), separators);
        if (++number > headingLines && words.length > 0 && !line.startsWith("#")) {
          double x = value(words, heading.x(), number);
          double y = value(words, heading.y(), number);
          if (!Double.isFinite(x + y)) {
            throw new UnreadableFileException(
                "has no position on line " + number + ". Add it, or delete the line.");
          }
          listener.point(x, y, value(words, heading.z(), number));
        }
      }
    }
  }

  private String plain(String line) {
    return thousands
        ? THOUSANDS_IN_QUOTES.matcher(line).replaceAll(it -> it.group().replace(",", ""))
        : line;
  }

  private double value(String[] words, int column, long line) throws UnreadableFileException {
    String word = column < words.length ? words[column] : "NaN";
    try {
      return Double.parseDouble(decimalCommas ? word.replace(',', '.') : word);
    } catch (NumberFormatException e) {
      if (word.matches("(?i)-?nan|na|null|nodata")) {
        return Double.NaN;
      }
      throw new UnreadableFileException(
          "has \""
              + StringUtils.abbreviate(word, 30)
              + "\" on line "
              + line
              + ", where a number should be.",
          e);
    }
  }
}
