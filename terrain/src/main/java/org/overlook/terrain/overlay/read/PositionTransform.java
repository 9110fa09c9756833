package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Coordinate;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.SystemText;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.crs.Wgs84Transform;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;

/** Turns the x and y of one file or layer into places, from whatever system they are in. */
final class PositionTransform {
  /**
   * Systems that are treated as WGS84, and so need no projection library, which takes seconds to
   * start. NAD83 and ETRS89 are within about two metres of WGS84.
   */
  private static final Pattern LIKE_WGS84 =
      Pattern.compile(
          "(?is)|.*CRS8[34]|WGS ?84|NAD ?83|(EPSG:)?(4326|4979|4269|4258)|GEOGCS\\[\"(GCS_)?WGS[ _](19)?84\".*");

  private static final double MOST_DEGREES = 360;

  private final FeatureCollector found;
  private final Optional<CoordinateSystem> stated;
  private final boolean mayBeDegrees;
  private Optional<CoordinateSystem> assumed = Optional.empty();
  private boolean assumedYet;
  private final Map<CoordinateSystem, Wgs84Transform> transforms = new HashMap<>();

  private PositionTransform(String definition, boolean mayBeDegrees, FeatureCollector found) {
    this.found = found;
    this.stated = parse(definition.strip(), found);
    this.mayBeDegrees = mayBeDegrees;
  }

  /**
   * For a GIS's own format, whose stated system is trusted.
   *
   * @param definition an EPSG code or WKT; empty if the file names no system
   */
  static PositionTransform in(String definition, FeatureCollector found) {
    return new PositionTransform(definition, false, found);
  }

  /** For a text format, which often holds degrees even though it came with a projected system. */
  static PositionTransform inDegreesOr(String definition, FeatureCollector found) {
    return new PositionTransform(definition, true, found);
  }

  private static Optional<CoordinateSystem> parse(String definition, FeatureCollector found) {
    if (LIKE_WGS84.matcher(definition).matches()) {
      return Optional.empty();
    }
    try {
      CoordinateSystem system = SystemText.parse(definition);
      if (!system.hasPlaceableDatum()) {
        found.notice(
            "The datum of " + system.name() + " is not known, so places may be some way off.");
      }
      return Optional.of(system);
    } catch (UnknownSystemException e) {
      found.notice(
          "Its coordinate system ("
              + e.getMessage()
              + ") is not one that Overlook knows, so it was read as if it named none.");
      return Optional.empty();
    }
  }

  /** Counts a vertex; empty if it has no place on the Earth. X is the easting or longitude. */
  Optional<Place> place(double x, double y) throws UnreadableFileException {
    var point = new Coordinates(x, y);
    Optional<CoordinateSystem> system = Double.isFinite(x + y) ? systemOf(point) : Optional.empty();
    if (system.isEmpty()) {
      return found.place(y, x);
    }
    Place place;
    try {
      Wgs84Transform wgs84Transform = transforms.get(system.get());
      if (wgs84Transform == null) {
        wgs84Transform = system.get().around(point);
        transforms.put(system.get(), wgs84Transform);
      }
      place = wgs84Transform.toPlace(point);
    } catch (UnreadableFileException | IllegalArgumentException beyondTheSystem) {
      return found.place(Double.NaN, Double.NaN);
    }
    return found.place(place.latitudeDegrees(), place.longitudeDegrees());
  }

  /** Converts vertices, and drops those that have no place on the Earth. */
  List<Place> places(Coordinate[] vertices) throws UnreadableFileException {
    List<Place> places = new ArrayList<>();
    for (Coordinate vertex : vertices) {
      place(vertex.x, vertex.y).ifPresent(places::add);
    }
    return places;
  }

  /**
   * The system that a point is in. Empty for WGS84, and for eastings and northings whose system
   * cannot be told.
   */
  private Optional<CoordinateSystem> systemOf(Coordinates point) {
    if (Math.max(Math.abs(point.x()), Math.abs(point.y())) <= MOST_DEGREES) {
      return stated.filter(system -> system.isGeographic() || !mayBeDegrees);
    } else if (stated.isPresent() && !stated.get().isGeographic()) {
      return stated;
    }
    if (!assumedYet) {
      assumedYet = true;
      assumed = found.terrain().flatMap(terrain -> terrain.systemOf(point));
      assumed.ifPresent(found::assume);
    }
    return assumed;
  }
}
