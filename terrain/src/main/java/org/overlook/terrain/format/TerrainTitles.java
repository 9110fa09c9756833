package org.overlook.terrain.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.InputFile;

/** Makes a terrain's title from what its file calls it, or from the file's name. */
final class TerrainTitles {
  private TerrainTitles() {}

  static String of(List<SourceTile> tiles) {
    SourceTile first = tiles.get(0);
    String title = fromHeader(first.raster().title()).orElseGet(() -> fromName(first.file()));
    return tiles.size() == 1 ? title : title + " and " + (tiles.size() - 1) + " more";
  }

  /**
   * The title in a USGS header, which starts with the quadrangle's name in capitals. Empty for
   * other headers, which hold a code or a tool's name.
   */
  private static Optional<String> fromHeader(String header) {
    String name = header.strip().replaceFirst("(?s)(  | - \\d).*", "");
    if (!name.matches("[A-Z][-A-Z .,'()]+")) {
      return Optional.empty();
    }
    String words =
        Pattern.compile("(?<=[A-Z'])[A-Z]+")
            .matcher(name)
            .replaceAll(rest -> rest.group().toLowerCase(Locale.ROOT));
    // A state's abbreviation and a quarter such as NW stay in capitals.
    return Optional.of(
        Pattern.compile("(?<=[,-] ?)[A-Z][a-z]\\b(?!\\.)|\\b[NS][ew]\\b")
            .matcher(words)
            .replaceAll(letters -> letters.group().toUpperCase(Locale.ROOT)));
  }

  private static String fromName(InputFile file) {
    String words = StringUtils.normalizeSpace(file.stem().replace('_', ' '));
    return words.isEmpty()
        ? file.name()
        : StringUtils.abbreviate(StringUtils.capitalize(words), 80);
  }
}
