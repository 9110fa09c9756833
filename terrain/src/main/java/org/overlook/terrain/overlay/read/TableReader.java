package org.overlook.terrain.overlay.read;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureGeometry;
import org.overlook.terrain.overlay.FeatureStyle;
import org.overlook.terrain.overlay.OverlayLimits;

/** Reads a feature from each row of a CSV file, or of a file of GNIS place names. */
final class TableReader {
  private static final Pattern TOTAL =
      Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?|average:?|mean:?");
  private static final Pattern WEST = Pattern.compile("(?i)(?<![a-z/])(w|west)(?![a-z/])\\W*$");
  private static final Pattern SOUTH = Pattern.compile("(?i)(?<![a-z/])(s|south)(?![a-z/])\\W*$");
  private static final Pattern SIGNED = Pattern.compile("(?i)[-+nsew]");
  private static final Pattern LETTER_OF_LONGITUDE = Pattern.compile("(?i)^[ew]|[ew]$");
  private static final Pattern THOUSANDS =
      Pattern.compile("-?\\d{1,3}([,.])\\d{3}(\\1\\d{3})?((?!\\1)[,.]\\d+)?");
  private static final Pattern MINUTES = Pattern.compile("(?i)(?<![a-z])min(s|ut[a-z]*)?(?![a-z])");
  private static final Pattern SRID = Pattern.compile("(?i)SRID=(\\d{1,6});");
  private static final int MOST_SYSTEMS = 120;

  /** Why a row is left out. */
  private enum RowError {
    UNREADABLE("no latitude and longitude that can be read"),
    SPLIT("more cells than the header, perhaps from decimal commas outside quotation marks"),
    BAD_WKT("a shape in WKT that cannot be read"),
    TOTALS("totals");

    private final String what;

    RowError(String what) {
      this.what = what;
    }
  }

  private record Tally(int count, String first) {}

  private final TableHeader header;
  private final FeatureAttributes featureAttributes;
  private final FeatureCollector found;
  private final boolean gnis;
  private final boolean countsSouth;
  private final boolean countsWest;
  private final boolean onlyDegrees;
  private final AngleColumns latitude;
  private final AngleColumns longitude;
  private final String prj;
  private final Map<String, PositionTransform> bySystem = new HashMap<>();
  private final Map<RowError, Tally> errors = new EnumMap<>(RowError.class);
  private boolean allWhole = true;
  private int line;

  private TableReader(TableHeader header, String prj, FeatureCollector found) {
    this.header = header;
    this.latitude = AngleColumns.of(AngleColumns.Axis.LATITUDE, header.fields());
    this.longitude = AngleColumns.of(AngleColumns.Axis.LONGITUDE, header.fields());
    this.featureAttributes =
        new FeatureAttributes(
            header.fields().headings(),
            Stream.concat(latitude.parts(), longitude.parts()).collect(Collectors.toSet()));
    this.found = found;
    this.gnis = header.isGnis();
    this.countsSouth = pointsTo(SOUTH, ColumnRole.LATITUDE);
    this.countsWest = pointsTo(WEST, ColumnRole.LONGITUDE);
    this.onlyDegrees =
        ColumnRole.key(featureAttributes.get(ColumnRole.LATITUDE, featureAttributes.headings()))
            .contains("lat");
    this.prj = prj;
  }

  /**
   * Whether a heading says that its values count towards a direction. "Longitude (°W)" does, but
   * not "Longitude (D M S)" or "Longitude (minus for west)".
   */
  private boolean pointsTo(Pattern direction, ColumnRole column) {
    String heading =
        StringUtils.left(
            featureAttributes.get(column, featureAttributes.headings()),
            OverlayLimits.LONGEST_NAME);
    return direction.matcher(heading).find()
        && !heading.matches("(?is).*(\\bm\\b|\\b[ne]\\b|north|east|neg|minus|[-=]).*");
  }

  static void read(InputFile file, FeatureCollector found) throws IOException {
    TableHeader header =
        TableHeader.find(TextDecoding.start(file)).orElseThrow(TableHeader::missing);
    new TableReader(header, found.prjOf(file), found).readRows(file);
  }

  private void readRows(InputFile file) throws IOException {
    try (var text = TextDecoding.reader(file);
        CsvParser rows = header.rows(text)) {
      for (int i = 0; i < header.rowCount(); i++) {
        TableHeader.nextRow(rows);
      }
      // Lines are counted as a spreadsheet numbers its rows.
      line = header.linesAbove() + header.rowCount() + 1;
      int filled = 0;
      for (var row = TableHeader.nextRow(rows);
          row.isPresent();
          line++, row = TableHeader.nextRow(rows)) {
        found.checkCancelled();
        if (row.get().stream()
            .anyMatch(cell -> cell.chars().anyMatch(Character::isLetterOrDigit))) {
          OverlayLimits.check(++filled, OverlayLimits.MOST_FEATURES, "rows");
          row(row.get());
        }
      }
    } catch (JsonProcessingException e) {
      throw new UnreadableFileException(
          "has a quotation mark out of place in row "
              + line
              + ". Remove it, or save the table again from a spreadsheet.",
          e);
    }
    errors.forEach(this::report);
    if (allWhole
        && !latitude.hasMinutes()
        && featureAttributes.headings().stream().anyMatch(MINUTES.asPredicate())) {
      found.loss(
          "Only whole degrees were read. If other columns hold minutes and seconds, head them"
              + " “lat min”, “lat sec”, “lon min” and “lon sec”.");
    }
  }

  private void report(RowError rowError, Tally tally) {
    String sentence =
        String.format(
            Locale.ROOT,
            tally.count() == 1
                ? "Left out %d row with %s: %s."
                : "Left out %,d rows with %s. The first is %s.",
            tally.count(),
            rowError.what,
            tally.first());
    if (rowError == RowError.TOTALS) {
      found.notice(sentence);
    } else {
      found.loss(sentence);
    }
  }

  private void row(List<String> cells) throws UnreadableFileException {
    String north = featureAttributes.get(ColumnRole.LATITUDE, cells);
    String east = featureAttributes.get(ColumnRole.LONGITUDE, cells);
    String wkt = featureAttributes.get(ColumnRole.GEOMETRY, cells);
    boolean split =
        cells.size()
                > featureAttributes.headings().size() + (longitude.hasHemisphere(cells) ? 1 : 0)
            && (north.matches("-?\\d+") || east.matches("-?\\d+"));
    if (TOTAL.matcher(cells.get(0)).matches()
        || TOTAL.matcher(featureAttributes.get(ColumnRole.NAME, cells)).matches()) {
      leaveOut(RowError.TOTALS, cells);
    } else if (WktShapes.holdsWkt(wkt) && (north.isEmpty() || !wkt.matches("(?is).*\\bPOINT.*"))) {
      shape(wkt, cells);
    } else if (split) {
      leaveOut(RowError.SPLIT, cells);
    } else if (north.isEmpty() && east.isEmpty()) {
      Optional<Place> both = AngleParser.pair(featureAttributes.get(ColumnRole.POSITION, cells));
      point(
          cells,
          both.map(Place::latitudeDegrees).orElse(Double.NaN),
          both.map(Place::longitudeDegrees).orElse(Double.NaN));
    } else if (hasThousands(east, north)) {
      point(cells, withoutThousands(north), withoutThousands(east));
    } else if (LETTER_OF_LONGITUDE.matcher(north).find()) {
      point(cells, AngleParser.degrees(east), AngleParser.degrees(north));
    } else {
      point(cells, degrees(latitude, cells, countsSouth), degrees(longitude, cells, countsWest));
    }
  }

  /**
   * Whether the cells have thousands separators. Alone, 562,900 may have a decimal comma; beside
   * 5,116,100 it does not.
   */
  private boolean hasThousands(String east, String north) {
    return !onlyDegrees
        && Stream.of(east, north).allMatch(THOUSANDS.asMatchPredicate())
        && (east + north).chars().filter(c -> c == ',' || c == '.').count() > 2;
  }

  private static double withoutThousands(String cell) {
    return AngleParser.degrees(cell.replace(THOUSANDS.matcher(cell).replaceFirst("$1"), ""));
  }

  private static double degrees(AngleColumns angle, List<String> cells, boolean countsDown) {
    double degrees = angle.read(cells);
    return countsDown
            && degrees > 0
            && !angle.hasHemisphere(cells)
            && !SIGNED.matcher(cells.get(angle.degrees())).find()
        ? -degrees
        : degrees;
  }

  private void point(List<String> cells, double y, double x) throws UnreadableFileException {
    if (Double.isNaN(y + x)) {
      leaveOut(RowError.UNREADABLE, cells);
    } else if (gnis && y == 0 && x == 0) {
      found.leaveOut(Omission.NO_SHAPE, 1);
    } else {
      allWhole &= y == Math.rint(y) && x == Math.rint(x) && Math.abs(y) <= 90;
      // Under "Latitude", a large number is a typing error, such as a lost decimal point, and not a
      // northing.
      boolean mistyped = onlyDegrees && Math.max(Math.abs(x), Math.abs(y)) > 360;
      Optional<Place> place =
          mistyped ? found.place(y, x) : positionTransform(systemOf(cells, y)).place(x, y);
      if (place.isPresent() && gnis) {
        String kind = featureAttributes.get(ColumnRole.KIND, cells);
        found.add(
            featureAttributes.get(ColumnRole.NAME, cells),
            "",
            kind,
            FeatureStyle.PLAIN,
            FeatureGeometry.point(place.get()));
      } else if (place.isPresent()) {
        found.add(featureAttributes, cells, FeatureGeometry.point(place.get()));
      }
    }
  }

  /** Adds a row's WKT shape. PostGIS puts the shape's system before it, as "SRID=4326;". */
  private void shape(String wkt, List<String> cells) throws UnreadableFileException {
    allWhole = false;
    Matcher srid = SRID.matcher(wkt);
    Optional<FeatureGeometry> featureGeometry =
        srid.lookingAt()
            ? WktShapes.of(wkt.substring(srid.end()), positionTransform("EPSG:" + srid.group(1)))
            : WktShapes.of(wkt, positionTransform(systemOf(cells, 0)));
    if (featureGeometry.isPresent()) {
      found.add(featureAttributes, cells, featureGeometry.get());
    } else {
      leaveOut(RowError.BAD_WKT, cells);
    }
  }

  /**
   * A row's coordinate system: its own EPSG code, or else the table's .prj, or else its UTM zone.
   */
  private String systemOf(List<String> cells, double northing) {
    String code = featureAttributes.get(ColumnRole.SYSTEM, cells);
    if (!code.isEmpty()) {
      // A spreadsheet may have formatted it as 32,610 or 32610.0.
      return code.replaceFirst("^(\\d{1,3})\\W?(\\d{3})([.,]0+)?$", "$1$2");
    } else if (!prj.isEmpty() || northing <= 360) {
      return prj;
    }
    String zone = featureAttributes.get(ColumnRole.ZONE, cells);
    String side =
        latitude
            .isNegativeSide(cells)
            .filter(it -> zone.matches("\\d+"))
            .map(south -> south ? "SOUTH" : "NORTH")
            .orElse("");
    return UtmZone.system(zone + side, northing, found).orElse("");
  }

  private PositionTransform positionTransform(String system) throws UnreadableFileException {
    OverlayLimits.check(bySystem.size(), MOST_SYSTEMS, "coordinate systems");
    return bySystem.computeIfAbsent(system, it -> PositionTransform.inDegreesOr(it, found));
  }

  private void leaveOut(RowError rowError, List<String> cells) {
    var tally =
        new Tally(
            1,
            "row "
                + line
                + ", “"
                + StringUtils.abbreviate(String.join(", ", cells), "…", 80)
                + "”");
    errors.merge(rowError, tally, (before, next) -> new Tally(before.count() + 1, before.first()));
  }
}
