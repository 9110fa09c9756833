package org.overlook.terrain.format.esri;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Pattern;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;

/** Reads an Esri ASCII grid: a header, then the values from the top row down. */
public final class AsciiGrid {
  private static final int START_CHARACTERS = 8192;

  /** A comma that ends a value, or two within one, cannot be a decimal mark. */
  private static final Pattern SEPARATING_COMMA = Pattern.compile(",[\\s\"]|,[^\\s;,]*+,|,-");

  private static final Pattern FIRST_VALUE = Pattern.compile("(?i)[\\s\\h\",;]*+([-+.\\d]|nan\\b)");

  private AsciiGrid() {}

  /**
   * Whether a file is an ASCII grid. Unless it is named .asc, values must follow the header, since
   * a read-me or a copy of a .hdr may hold the keys too.
   */
  public static boolean matches(InputFile file) throws IOException {
    String start = file.text(START_CHARACTERS);
    var header = new GridHeader(start);
    return (header.word("ncols").matches("-?\\d.*") || header.word("nrows").matches("-?\\d.*"))
        && (file.extension().equals("asc")
            || FIRST_VALUE.matcher(start.substring(header.end())).lookingAt());
  }

  public static Raster open(InputFile file) throws IOException {
    String start = file.text(START_CHARACTERS);
    var header = new GridHeader(start);
    long columns = header.count("ncols");
    long rows = header.count("nrows");
    InputLimits.checkGrid(columns, rows, InputLimits.MOST_CELLS);
    if (file.size() - header.end() < 2 * columns * rows - 1) {
      throw UnreadableFileException.cutShort(
          "before the " + columns + " x " + rows + " heights that it lists");
    }
    GridScanner.Comma comma = comma(header, start);
    return new Raster(
        "Esri ASCII grid",
        "",
        (int) columns,
        (int) rows,
        new Georeference(header.lattice(rows), Optional::empty),
        ValueEncoding.unscaled(SampleType.FLOAT32, header.voidValue(), Optional.empty()),
        window -> {
          Reader in = file.reader();
          var scanner = new GridScanner(in, header.end(), comma);
          return new TextRows(in, scanner, (int) columns, (int) rows, window);
        });
  }

  private static GridScanner.Comma comma(GridHeader header, String start) {
    if (SEPARATING_COMMA.matcher(start.substring(header.end())).find()
        || Pattern.compile("(?i)ncols\"?,").matcher(start).find()) {
      return GridScanner.Comma.SEPARATOR;
    }
    return header.usesDecimalPoints()
        ? GridScanner.Comma.DECIMAL_UNLESS_THOUSANDS
        : GridScanner.Comma.DECIMAL;
  }

  private static final class TextRows implements RowReader {
    private final Reader in;
    private final GridScanner scanner;
    private final int columns;
    private final int rows;
    private final CellWindow window;
    private int nextRow;

    TextRows(Reader in, GridScanner scanner, int columns, int rows, CellWindow window) {
      this.in = in;
      this.scanner = scanner;
      this.columns = columns;
      this.rows = rows;
      this.window = window;
    }

    @Override
    public void read(int row, float[] into) throws IOException {
      for (; nextRow <= row; nextRow++) {
        for (int column = 0; column < columns; column++) {
          if (!scanner.advance()) {
            throw UnreadableFileException.cutShort("in row " + (nextRow + 1) + " of " + rows);
          }
          if (nextRow == row && column >= window.left() && column < window.right()) {
            into[column - window.left()] = scanner.value();
          }
        }
      }
      // With the wrong width in its header, a grid would otherwise be read sheared.
      if (nextRow == rows && scanner.advance() && scanner.isNumber()) {
        throw new UnreadableFileException(
            "holds more than the "
                + columns
                + " x "
                + rows
                + " heights that its header lists. Correct ncols and nrows.");
      }
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
