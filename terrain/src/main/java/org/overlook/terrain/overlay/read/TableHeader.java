package org.overlook.terrain.overlay.read;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.overlay.OverlayLimits;

/**
 * The row of a table that names its columns: the first that, with some separator, has columns that
 * give a position.
 *
 * @param linesAbove titles and the like
 * @param rowCount 2 where degrees, minutes and seconds are named in a row of their own
 * @param quoted whether quotation marks enclose cells, which in a file from GNIS they do not
 */
record TableHeader(
    int linesAbove, int rowCount, char separator, boolean quoted, FeatureAttributes fields) {
  private static final int MOST_LINES_ABOVE = 50;
  private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);
  private static final Pattern HEIGHT =
      Pattern.compile("z|height|elev(ation)?m?|alt(itude)?|depth|value|band1");

  static Optional<TableHeader> find(String startOfFile) {
    List<String> lines = startOfFile.lines().limit(MOST_LINES_ABOVE + 1).toList();
    for (int above = 0; above < lines.size(); above++) {
      // A heading may have a line break in it.
      String text = String.join("\n", lines.subList(above, lines.size()));
      for (char separator : ",;\t|".toCharArray()) {
        String line = lines.get(above);
        boolean splits =
            line.indexOf(separator) >= 0 || text.startsWith("\"") || line.equalsIgnoreCase("wkt");
        List<String> headings = splits ? firstRow(text, separator) : List.of();
        var featureAttributes = new FeatureAttributes(headings);
        if ((featureAttributes.has(ColumnRole.LATITUDE)
                && featureAttributes.has(ColumnRole.LONGITUDE))
            || (featureAttributes.has(ColumnRole.POSITION)
                && featureAttributes.has(ColumnRole.NAME))
            || (featureAttributes.has(ColumnRole.GEOMETRY) && WktShapes.holdsWkt(text))) {
          boolean quoted = separator != '|' || !isGnis(featureAttributes) || text.startsWith("\"");
          List<String> under = firstRow(StringUtils.substringAfter(text, "\n"), separator);
          return Optional.of(
              AngleColumns.namesParts(under)
                  ? new TableHeader(
                      above, 2, separator, quoted, new FeatureAttributes(joined(headings, under)))
                  : new TableHeader(above, 1, separator, quoted, featureAttributes));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Merges a header of two rows. The lower row names the columns where the upper one is blank, or
   * repeats the heading to its left.
   */
  private static List<String> joined(List<String> upper, List<String> lower) {
    List<String> headings = new ArrayList<>(upper);
    for (int i = 0; i < lower.size(); i++) {
      if (i >= upper.size()) {
        headings.add(lower.get(i));
      } else if (upper.get(i).isEmpty() || (i > 0 && upper.get(i).equals(upper.get(i - 1)))) {
        headings.set(i, lower.get(i));
      }
    }
    return headings;
  }

  static UnreadableFileException missing() {
    return new UnreadableFileException(
        "has no header row with a Latitude and a Longitude column, so it is not clear"
            + " which numbers are which. Put a row such as “Name, Latitude, Longitude” above them.");
  }

  private static List<String> firstRow(String text, char separator) {
    try (CsvParser rows = parser(new StringReader(text), separator, true)) {
      return nextRow(rows).orElse(List.of());
    } catch (IOException e) {
      return List.of();
    }
  }

  private static boolean isGnis(FeatureAttributes featureAttributes) {
    return ColumnRole.key(featureAttributes.get(ColumnRole.LATITUDE, featureAttributes.headings()))
        .startsWith("prim");
  }

  boolean isGnis() {
    return isGnis(fields);
  }

  /** Whether there is nothing but x, y and a height. */
  boolean isOfHeights() {
    return fields.headings().size() == 3
        && fields.headings().stream().map(ColumnRole::key).anyMatch(HEIGHT.asMatchPredicate());
  }

  /** Whether one of the first rows under it has a position. */
  boolean hasPlaces(String startOfFile) {
    return startOfFile
        .lines()
        .skip((long) linesAbove + rowCount)
        .limit(MOST_LINES_ABOVE)
        .map(line -> firstRow(line, separator))
        .anyMatch(
            row ->
                !Double.isNaN(AngleParser.degrees(fields.get(ColumnRole.LATITUDE, row)))
                    || WktShapes.holdsWkt(fields.get(ColumnRole.GEOMETRY, row))
                    || AngleParser.pair(fields.get(ColumnRole.POSITION, row)).isPresent());
  }

  /** The rows of the whole file, from this one on. */
  CsvParser rows(BufferedReader file) throws IOException {
    for (int i = 0; i < linesAbove; i++) {
      file.readLine();
    }
    return parser(file, separator, quoted);
  }

  private static CsvParser parser(Reader text, char separator, boolean quoted) throws IOException {
    CsvParser parser = CSV.createParser(text);
    CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
    parser.setSchema(quoted ? schema : schema.withoutQuoteChar());
    return parser;
  }

  /** The cells of the next row, without the empty ones at its end; empty at the end of the file. */
  static Optional<List<String>> nextRow(CsvParser rows) throws IOException {
    if (rows.nextToken() == null) {
      return Optional.empty();
    }
    List<String> cells = new ArrayList<>();
    int filled = 0;
    while (rows.nextToken() == JsonToken.VALUE_STRING) {
      cells.add(rows.getText().strip());
      OverlayLimits.check(cells.size(), OverlayLimits.MOST_COLUMNS, "columns");
      filled = cells.get(cells.size() - 1).isEmpty() ? filled : cells.size();
    }
    return Optional.of(cells.subList(0, filled));
  }
}
