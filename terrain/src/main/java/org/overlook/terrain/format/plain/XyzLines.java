package org.overlook.terrain.format.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Refusal;

/** The lines of an XYZ file, each with a point's two coordinates and its height. */
final class XyzLines {
  private static final int START_CHARACTERS = 4096;
  private static final int LONGEST_LINE = 1000;
  private static final String X_NAME = "x|lon.*|lng|e|east.*|point_x|xcoord.*";
  private static final String Y_NAME = "y|lat.*|n|north.*|point_y|ycoord.*";
  private static final String Z_NAME =
      "z|h|elev.*|height.*|alt.*|depth.*|value|grid_?code|point_z|topo.*";

  /** Hears of each point. A void's height is NaN. */
  interface Listener {
    void point(double x, double y, double z) throws Refusal;
  }

  private final InputFile file;
  private final boolean decimalCommas;
  private final String separators;
  private final int headingLines;
  private final List<String> names;
  private final int[] columns;

  private XyzLines(InputFile file, List<String> start, int headingLines) {
    this.file = file;
    this.headingLines = headingLines;
    String first = start.get(headingLines).strip();
    // Commas separate values unless something else does so by itself.
    this.decimalCommas =
        first.matches("[^\\s;]*[^\\s;,]([\\s;]+[^\\s;,]([^\\s;]*[^\\s;,])?){2,};*");
    this.separators = decimalCommas ? " \t;\"" : " \t;\",";
    this.names =
        start.subList(0, headingLines).stream()
            .filter(it -> it.matches(".*\\p{L}.*"))
            .reduce((earlier, later) -> later)
            .map(
                it -> it.toLowerCase(Locale.ROOT).replaceAll("\\h*[(\\[][^)\\]]*[)\\]]|^[#/]+", ""))
            .map(it -> List.of(StringUtils.split(it, " \t;\",")))
            .orElse(List.of());
    int[] named =
        Stream.of(X_NAME, Y_NAME, Z_NAME)
            .mapToInt(
                name ->
                    IntStream.range(0, names.size())
                        .filter(i -> names.get(i).matches(name))
                        .findFirst()
                        .orElse(-1))
            .toArray();
    boolean headed =
        named[0] >= 0
            && named[1] >= 0
            && names.size() == StringUtils.split(first, separators).length;
    this.columns =
        headed
            ? new int[] {named[0], named[1], named[2] >= 0 ? named[2] : names.size() - 1}
            : new int[] {0, 1, 2};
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

  boolean holdsDepths() {
    return columns[2] < names.size() && names.get(columns[2]).startsWith("depth");
  }

  void read(Listener listener) throws IOException {
    try (var in = new BufferedReader(file.reader())) {
      long number = 0;
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        String[] words = StringUtils.split(StringUtils.left(line, LONGEST_LINE), separators);
        if (++number > headingLines && words.length > 0 && !line.startsWith("#")) {
          double x = value(words, columns[0], number);
          double y = value(words, columns[1], number);
          if (!Double.isFinite(x + y)) {
            throw new Refusal(
                "has no position on line " + number + ". Add it, or delete the line.");
          }
          listener.point(x, y, value(words, columns[2], number));
        }
      }
    }
  }

  private double value(String[] words, int column, long line) throws Refusal {
    String word = column < words.length ? words[column] : "NaN";
    try {
      return Double.parseDouble(decimalCommas ? word.replace(',', '.') : word);
    } catch (NumberFormatException e) {
      if (word.matches("(?i)-?nan|na|null|nodata")) {
        return Double.NaN;
      }
      throw new Refusal(
          "has \""
              + StringUtils.abbreviate(word, 30)
              + "\" on line "
              + line
              + ", where a number should be.",
          e);
    }
  }
}
