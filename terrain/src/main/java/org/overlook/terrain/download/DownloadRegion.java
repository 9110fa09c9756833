package org.overlook.terrain.download;

import java.util.List;
import java.util.Locale;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** A box of WGS84 degrees that is small enough to download. */
public record DownloadRegion(double west, double south, double east, double north) {
  private static final double LONGEST_SIDE_METRES = 500_000;
  private static final double MOST_LATITUDE = 85;
  private static final double METRES_A_DEGREE = 111_320;

  public DownloadRegion {
    if (!(-180 <= west && west < east && east <= 180 && south < north)
        || !(-MOST_LATITUDE <= south && north <= MOST_LATITUDE)) {
      throw new IllegalArgumentException(
          "An area is WEST,SOUTH,EAST,NORTH in degrees, such as -122.25,46.15,-122.13,46.25. It"
              + " must lie within 85 degrees of the equator, and not cross longitude 180.");
    }
    double side = longerSideMetres(east - west, south, north);
    if (side > LONGEST_SIDE_METRES) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "That area is %,.0f km across, and the limit for a download is %.0f km. Choose a"
                  + " smaller one.",
              side / 1000,
              LONGEST_SIDE_METRES / 1000));
    }
  }

  /** A square around a place, cut off at longitude 180. */
  public static DownloadRegion around(Place middle, double sideMetres) {
    var frame = new LocalFrame(middle);
    double half = sideMetres / 2;
    double longitude = middle.longitudeDegrees();
    double reach =
        Math.abs(
            Math.IEEEremainder(
                frame.toPlace(new MapPoint(half, 0)).longitudeDegrees() - longitude, 360));
    return new DownloadRegion(
        Math.max(-180, longitude - reach),
        frame.toPlace(new MapPoint(0, -half)).latitudeDegrees(),
        Math.min(180, longitude + reach),
        frame.toPlace(new MapPoint(0, half)).latitudeDegrees());
  }

  /** The box that holds a terrain, out to the edges of its cells. */
  public static DownloadRegion of(Terrain terrain) {
    LocalFrame frame =
        terrain
            .frame()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "This terrain has no place on the Earth. Give it its coordinate system"
                            + " first."));
    List<Place> places = terrain.placement().anchors().stream().map(frame::toPlace).toList();
    var longitudes = places.stream().mapToDouble(Place::longitudeDegrees).summaryStatistics();
    var latitudes = places.stream().mapToDouble(Place::latitudeDegrees).summaryStatistics();
    return new DownloadRegion(
        longitudes.getMin(), latitudes.getMin(), longitudes.getMax(), latitudes.getMax());
  }

  public Place middle() {
    return new Place((south + north) / 2, (west + east) / 2);
  }

  /** The length of the longer side, to within a percent. */
  double longerSideMetres() {
    return longerSideMetres(east - west, south, north);
  }

  private static double longerSideMetres(double width, double south, double north) {
    double across = width * Math.cos(Math.toRadians((south + north) / 2));
    return METRES_A_DEGREE * Math.max(across, north - south);
  }
}
