package org.overlook.terrain.overlay.xml;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.overlay.OverlayLimits;

/** Parses KML, for overlays and for the other things that are read from it, such as drapes. */
public final class Kml {
  /** Old files and pasted fragments lack the kml element. */
  private static final Set<String> ROOTS = Set.of("kml", "Document", "Folder", "Placemark");

  private static final Pattern COMMA = Pattern.compile("(?<!\\s)\\s*+,\\s*+");
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern BARE_COMMA = Pattern.compile(",");

  /** Just over the numbers that the limit on vertices allows, even at three numbers to a vertex. */
  private static final long MOST_NUMBERS = 3L * OverlayLimits.MOST_VERTICES + 6;

  /**
   * A run of four numbers is two positions if they are closer than this, and otherwise one position
   * with a value too many.
   */
  private static final double MOST_STEP_DEGREES = 10;

  private Kml() {}

  /** The coordinates of a gx:Track, rewritten in the form of a coordinates element. */
  public static String track(XmlElement shape) {
    return shape.children("coord").stream()
        .map(it -> SPACE.matcher(it.text().strip()).replaceAll(","))
        .collect(Collectors.joining(" "));
  }

  /** Whether a feature is ticked in Google Earth's list. It shows only if its folders are too. */
  public static boolean isVisible(XmlElement feature) {
    return !feature.textOf("visibility").matches("0|false");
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
   * what is not a number. Like Google Earth, this allows spaces beside the commas, and commas
   * between the tuples.
   */
  public static Stream<double[]> tuples(String coordinates) {
    return SPACE
        .splitAsStream(COMMA.matcher(coordinates).replaceAll(","))
        .filter(run -> !run.isEmpty())
        .map(
            run ->
                BARE_COMMA
                    .splitAsStream(run)
                    .limit(MOST_NUMBERS)
                    .mapToDouble(number -> NumberUtils.toDouble(number, Double.NaN))
                    .toArray())
        .flatMap(Kml::split);
  }

  private static Stream<double[]> split(double[] run) {
    if (run.length <= 3) {
      return Stream.of(run.length == 0 ? new double[] {Double.NaN} : run);
    }
    int size = tupleSize(run);
    return IntStream.range(0, Math.max(1, run.length / size))
        .mapToObj(i -> Arrays.copyOfRange(run, i * size, (i + 1) * size));
  }

  /**
   * How many numbers make a tuple, in a run with no spaces. Six numbers may be two tuples or three;
   * the wrong reading leaps about the Earth, so the one with shorter steps wins.
   */
  private static int tupleSize(double[] run) {
    if (run.length == 4) {
      return longestStep(run, 2) < MOST_STEP_DEGREES ? 2 : 3;
    } else if (run.length % 6 == 0) {
      return longestStep(run, 2) < longestStep(run, 3) ? 2 : 3;
    }
    return run.length % 2 == 0 ? 2 : 3;
  }

  private static double longestStep(double[] run, int size) {
    return IntStream.iterate(size, i -> i + 1 < run.length, i -> i + size)
        .mapToDouble(i -> Math.hypot(run[i] - run[i - size], run[i + 1] - run[i + 1 - size]))
        .max()
        .orElse(0);
  }
}
