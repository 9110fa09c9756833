package org.overlook.terrain.format.crs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.geotools.api.metadata.extent.GeographicBoundingBox;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.crs.ProjectedCRS;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.CRS;
import org.overlook.terrain.geo.Place;

/**
 * Suggests coordinate systems for a file that names none: the common systems in whose area of use
 * its coordinates would lie.
 */
public final class LikelySystems {
  /** EPSG codes of national grids. */
  private static final int[] NATIONAL = {
    27700, 2157, 29903, 2154, 27572, 28992, 31370, 3812, 2056, 21781, 31287, 31466, 31467, 31468,
        5514, 2180, 23700, 3794, 3765, 3844, 2100,
    3763, 3003, 3004, 3006, 3067, 3301, 3059, 3346, 3057, 3035, 2039, 2193, 27200, 3577, 3826, 5179,
        3005, 3979, 6372, 5070, 3338
  };

  /** Runs of codes, from first to last: NAD83's State Planes in metres, and then in feet. */
  private static final int[][] STATE_PLANES = {
    {26929, 26998}, {32100, 32158}, {2222, 2289}, {3417, 3438}
  };

  private static final int[][] UTM = {{32601, 32660}, {32701, 32760}};

  private static final double MILLIS_PER_DEGREE = 240_000;

  /** A system, and where the coordinates are in it. */
  public record Candidate(int code, String name, Place place) {
    /**
     * Whether this is a zone of UTM. Coordinates that fit one zone fit all sixty, so they cannot
     * tell which is right.
     */
    public boolean isUtmZone() {
      return code >= UTM[0][0] && code <= UTM[1][1];
    }
  }

  private LikelySystems() {}

  /**
   * The systems that fit a file's centre, those nearest this computer's time zone first. This takes
   * some seconds.
   */
  public static List<Candidate> of(Coordinates centre) {
    double nearLongitude = TimeZone.getDefault().getRawOffset() / MILLIS_PER_DEGREE;
    return IntStream.concat(
            Arrays.stream(NATIONAL),
            Stream.of(STATE_PLANES, UTM)
                .flatMap(Arrays::stream)
                .flatMapToInt(run -> IntStream.rangeClosed(run[0], run[1])))
        .boxed()
        .flatMap(code -> candidate(code, centre).stream())
        .sorted(
            Comparator.comparingDouble(
                it ->
                    Math.abs(
                        Math.IEEEremainder(it.place().longitudeDegrees() - nearLongitude, 360))))
        .toList();
  }

  private static Optional<Candidate> candidate(int code, Coordinates centre) {
    try {
      CoordinateReferenceSystem system = Epsg.system(code);
      GeographicBoundingBox region = CRS.getGeographicBoundingBox(system);
      if (!(system instanceof ProjectedCRS projected) || region == null) {
        return Optional.empty();
      }
      Place place = Wgs84Transform.unshifted(projected, centre);
      return new AreaOfUse(
                      region.getWestBoundLongitude(),
                      region.getSouthBoundLatitude(),
                      region.getEastBoundLongitude(),
                      region.getNorthBoundLatitude())
                  .degreesTo(place)
              > 0
          ? Optional.empty()
          : Optional.of(new Candidate(code, system.getName().getCode(), place));
    } catch (FactoryException | TransformException | IllegalArgumentException unfit) {
      return Optional.empty();
    }
  }
}
