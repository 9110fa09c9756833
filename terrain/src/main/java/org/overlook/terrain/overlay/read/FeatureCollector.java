package org.overlook.terrain.overlay.read;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.Feature;
import org.overlook.terrain.overlay.FeatureGeometry;
import org.overlook.terrain.overlay.FeatureStyle;
import org.overlook.terrain.overlay.Overlay;
import org.overlook.terrain.overlay.OverlayLimits;

/** Collects what the readers find, within the limits, and counts what they leave out. */
final class FeatureCollector {
  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069\\ufeff&&[^\\n]]");
  private static final int MOST_NOTICES = 20;

  private final Runnable checkCancelled;
  private final List<Feature> features = new ArrayList<>();
  private final Map<Omission, Integer> omissions = new EnumMap<>(Omission.class);
  private final Set<String> notices = new LinkedHashSet<>();
  private final List<String> losses = new ArrayList<>();
  private final Optional<TerrainHint> terrain;
  private final InputFile source;
  private Optional<CoordinateSystem> assumedSystem = Optional.empty();
  private FeatureAttributes lastAttributes = new FeatureAttributes(List.of());
  private int vertices;

  /** The source is the file or archive that was asked for. */
  FeatureCollector(InputFile source, Optional<TerrainHint> terrain, Runnable checkCancelled) {
    this.source = source;
    this.terrain = terrain;
    this.checkCancelled = checkCancelled;
  }

  Optional<TerrainHint> terrain() {
    return terrain;
  }

  /** The text of the .prj beside a file, or else beside its archive; empty if there is none. */
  String prjOf(InputFile file) throws IOException {
    Optional<InputFile> prj = file.companion("prj");
    if (prj.isEmpty() && file.archive().isPresent()) {
      prj = source.companion("prj");
    }
    return prj.isPresent() ? prj.get().text() : "";
  }

  void assume(CoordinateSystem system) {
    assumedSystem = Optional.of(system);
    notice("Its eastings and northings name no system, so " + system.name() + " was assumed.");
  }

  void checkCancelled() {
    checkCancelled.run();
  }

  /** Counts a vertex; empty if it is not on the Earth. Longitudes may run from 0 to 360. */
  Optional<Place> place(double latitude, double longitude) throws UnreadableFileException {
    checkCancelled.run();
    OverlayLimits.check(++vertices, OverlayLimits.MOST_VERTICES, "vertices");
    if (Math.abs(latitude) <= 90 && longitude >= -180 && longitude <= 360) {
      return Optional.of(new Place(latitude, longitude > 180 ? longitude - 360 : longitude));
    }
    boolean swapped = Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180;
    boolean projected =
        Double.isFinite(latitude + longitude)
            && Math.max(Math.abs(latitude), Math.abs(longitude)) > 360;
    leaveOut(swapped ? Omission.SWAPPED : projected ? Omission.PROJECTED : Omission.UNREADABLE, 1);
    return Optional.empty();
  }

  void add(
      String name,
      String description,
      String kind,
      FeatureStyle style,
      FeatureGeometry featureGeometry)
      throws UnreadableFileException {
    if (name.indexOf('\ufffd') >= 0 || description.indexOf('\ufffd') >= 0) {
      notice(
          "Some accented letters could not be read, because the file is not in UTF-8. Save it again as UTF-8.");
    }
    if (featureGeometry.isEmpty()) {
      leaveOut(Omission.NO_SHAPE, 1);
      return;
    }
    OverlayLimits.check(features.size() + 1L, OverlayLimits.MOST_FEATURES, "features");
    features.add(
        new Feature(
            line(name),
            tidy(description, OverlayLimits.LONGEST_DESCRIPTION),
            line(kind),
            style,
            featureGeometry));
  }

  /** Adds a feature that takes its texts and its colour from a row of values. */
  void add(
      FeatureAttributes featureAttributes, List<String> values, FeatureGeometry featureGeometry)
      throws UnreadableFileException {
    add(
        featureAttributes.get(ColumnRole.NAME, values),
        featureAttributes.description(values),
        featureAttributes.get(ColumnRole.KIND, values),
        featureAttributes.has(ColumnRole.COLOUR)
            ? FeatureStyle.of(ColourParser.first(featureAttributes.get(ColumnRole.COLOUR, values)))
            : FeatureStyle.PLAIN,
        featureGeometry);
  }

  /**
   * The attributes for some headings. The last result is reused, since the features of a file
   * mostly have the same headings.
   */
  FeatureAttributes featureAttributes(List<String> headings) {
    if (!lastAttributes.headings().equals(headings)) {
      lastAttributes = new FeatureAttributes(headings);
    }
    return lastAttributes;
  }

  void leaveOut(Omission what, int count) {
    if (count > 0) {
      omissions.merge(what, count, Integer::sum);
    }
  }

  void notice(String sentence) {
    if (notices.size() < MOST_NOTICES) {
      notices.add(tidy(sentence, OverlayLimits.LONGEST_DESCRIPTION));
    }
  }

  /** Adds a notice that something meant for the map is missing from it. */
  void loss(String sentence) {
    notice(sentence);
    if (losses.size() < MOST_NOTICES) {
      losses.add(tidy(sentence, OverlayLimits.LONGEST_DESCRIPTION));
    }
  }

  Overlay finish(String name) throws UnreadableFileException {
    List<String> all = new ArrayList<>(notices);
    omissions.forEach(
        (what, count) -> {
          all.add(what.sentence(count));
          if (what.isLoss()) {
            losses.add(what.sentence(count));
          }
        });
    // If most positions are swapped, the few that happen to be in range are swapped too.
    if (features.isEmpty() || omissions.getOrDefault(Omission.SWAPPED, 0) * 2 > vertices) {
      throw new UnreadableFileException(
          ("holds no points, lines or polygons that can be shown. " + String.join(" ", all))
              .strip());
    }
    return new Overlay(line(name), features, all, losses, assumedSystem);
  }

  private static String line(String text) {
    return StringUtils.normalizeSpace(tidy(text, OverlayLimits.LONGEST_NAME));
  }

  private static String tidy(String text, int longest) {
    if (text.isEmpty()) {
      return text;
    }
    String start = StringUtils.left(text.strip(), 2 * longest).replace("\r\n", "\n");
    String plain = Normalizer.normalize(UNSEEN.matcher(start).replaceAll(" "), Normalizer.Form.NFC);
    return StringUtils.abbreviate(plain.strip(), "…", longest);
  }
}
