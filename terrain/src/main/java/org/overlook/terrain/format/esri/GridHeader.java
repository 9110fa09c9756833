package org.overlook.terrain.format.esri;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.Lattice;

/** The "keyword value" lines that head an ASCII grid, or make up a .hdr file. */
final class GridHeader {
  private static final Pattern LINE =
      Pattern.compile(
          "(?im)^[\\h\"]*+(ncols|nrows|[xy]llcorner|[xy]llcent(?:er|re)|cellsize|d[xy]|nodata\\w*+"
              + "|ul[xy]map|[xy]dim|nbands|nbits|pixeltype|byteorder|layout|skipbytes|totalrowbytes)"
              + "[\\h\",;:=]++([^\\s\";]++).*+");

  private final Map<String, String> values = new HashMap<>();
  private int end;

  /** Parses the keyword lines. Other lines, such as a title, are skipped. */
  GridHeader(String text) {
    Matcher line = LINE.matcher(text);
    while (line.find()) {
      String key = line.group(1).toLowerCase(Locale.ROOT).replace("centre", "center");
      values.putIfAbsent(
          key.startsWith("nodata") ? "nodata" : key, StringUtils.stripEnd(line.group(2), ","));
      end = line.end();
    }
  }

  /** Where the last line of the header ends in the text. */
  int end() {
    return end;
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean usesDecimalPoints() {
    return values.values().stream().anyMatch(value -> value.contains("."));
  }

  /** A key's value in upper case; empty if the key is missing. */
  String word(String key) {
    return values.getOrDefault(key, "").toUpperCase(Locale.ROOT);
  }

  /** The value of the first of these keys that is there. */
  double number(String... keys) throws UnreadableFileException {
    for (String key : keys) {
      if (has(key)) {
        try {
          return Double.parseDouble(word(key).replace(',', '.').replace('\u2212', '-'));
        } catch (NumberFormatException e) {
          throw new UnreadableFileException(
              "has \"" + values.get(key) + "\" for " + key + " in its header. Make it a number.",
              e);
        }
      }
    }
    throw new UnreadableFileException(
        "has no " + keys[0] + " line in its header. Add it, or get the file again.");
  }

  long count(String key) throws UnreadableFileException {
    double count = number(key);
    if (count != Math.rint(count)) {
      throw new UnreadableFileException(
          "has \"" + values.get(key) + "\" for " + key + " in its header. Make it a whole number.");
    }
    return (long) count;
  }

  long count(String key, long otherwise) throws UnreadableFileException {
    return has(key) ? count(key) : otherwise;
  }

  double voidValue() throws UnreadableFileException {
    return !has("nodata") || GridScanner.isVoidWord(word("nodata")) ? Double.NaN : number("nodata");
  }

  /** Empty if the header gives neither a cell size nor a position. */
  Optional<Lattice> lattice(long rows) throws UnreadableFileException {
    if (Stream.of("cellsize", "dx", "xdim", "ulxmap", "xllcorner", "xllcenter")
        .noneMatch(this::has)) {
      return Optional.empty();
    }
    double cellX = number("cellsize", "dx", "xdim");
    double cellY = number("cellsize", "dy", "ydim");
    if (!(cellX > 0 && cellY > 0)) {
      throw UnreadableFileException.damaged("its cell size is not above zero");
    }
    double x = has("xllcorner") ? number("xllcorner") + cellX / 2 : number("xllcenter", "ulxmap");
    if (has("ulymap")) {
      return Optional.of(Lattice.northUp(x, number("ulymap"), cellX, cellY));
    }
    double south = has("yllcorner") ? number("yllcorner") + cellY / 2 : number("yllcenter");
    return Optional.of(Lattice.northUp(x, south + (rows - 1) * cellY, cellX, cellY));
  }
}
