package org.overlook.terrain.overlay.xml;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.Blame;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.format.input.Unpacker;
import org.overlook.terrain.overlay.OverlayLimits;

/** Opens KML and KMZ, for overlays and for anything else that is read from them. */
public final class Kml {
  /** Old files and pasted fragments lack the kml element. */
  private static final Set<String> ROOTS = Set.of("kml", "Document", "Folder", "Placemark");

  private static final Pattern COMMA = Pattern.compile("(?<!\\s)\\s*+,\\s*+");
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private Kml() {}

  /** The coordinates of a gx:Track, spelt as any other shape's. */
  public static String track(XmlElement shape) {
    return shape.children("coord").stream()
        .map(it -> SPACE.matcher(it.text().strip()).replaceAll(","))
        .collect(Collectors.joining(" "));
  }

  /** The kml element of a KML file, or of each one in a KMZ. Network links are not followed. */
  public static List<XmlElement> open(Path path) throws TerrainFileException {
    return Blame.on(
        String.valueOf(path.getFileName()),
        () -> {
          try (var unpacker = new Unpacker(() -> {})) {
            List<XmlElement> roots = new ArrayList<>();
            long bytes = 0;
            for (InputFile file : unpacker.contents(path)) {
              if (isKml(file.text(OverlayLimits.START_CHARACTERS))) {
                bytes += file.size();
                OverlayLimits.checkSize(bytes);
                roots.add(read(file));
              }
            }
            if (roots.isEmpty()) {
              throw new Refusal("is not a KML or KMZ file. In Google Earth, choose Save Place As.");
            }
            return roots;
          }
        });
  }

  public static boolean isKml(String startOfFile) {
    return ROOTS.contains(Xml.rootName(startOfFile));
  }

  /** The kml element of a file that is already unpacked. */
  public static XmlElement read(InputFile file) throws IOException {
    XmlElement root = Xml.read(file, Set.of("when", "angles", "SimpleArrayData"));
    return root.name().equals("kml") ? root : new XmlElement("kml", Map.of(), "", List.of(root));
  }

  /**
   * The tuples in a coordinates element: longitude, latitude and perhaps altitude, with NaN for
   * what is not a number. Like Google Earth, this allows spaces beside the commas.
   */
  public static Stream<double[]> tuples(String coordinates) {
    return SPACE
        .splitAsStream(COMMA.matcher(coordinates).replaceAll(","))
        .filter(tuple -> !tuple.isEmpty())
        .map(
            tuple ->
                Arrays.stream(tuple.split(",", 4))
                    .mapToDouble(number -> NumberUtils.toDouble(number, Double.NaN))
                    .toArray());
  }
}
