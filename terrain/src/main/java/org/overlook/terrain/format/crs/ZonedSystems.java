package org.overlook.terrain.format.crs;

import java.util.List;
import java.util.Map;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.operation.Conversion;
import org.geotools.referencing.ReferencingFactoryFinder;
import org.geotools.referencing.cs.DefaultCartesianCS;

/** Systems that older formats give as a datum and a zone number. All are in metres. */
public final class ZonedSystems {
  // The EPSG numbers projections by adding the zone to these.
  private static final int UTM_NORTH = 16_000;
  private static final int UTM_SOUTH = 16_100;
  private static final int STATE_PLANE_1927 = 10_000;
  private static final int STATE_PLANE_1983 = 10_030;

  /**
   * California VII, Long Island and Tennessee, whose first entries were wrong and were replaced.
   */
  private static final Map<Integer, Integer> CORRECTED_1927 =
      Map.of(407, 10_408, 3104, 4454, 4100, 15_302);

  /**
   * The datums of island zones, by the zone's first two digits. NAD27 never covered these islands,
   * whatever a file says.
   */
  private static final Map<Integer, Integer> ISLAND_DATUMS =
      Map.of(51, Epsg.OLD_HAWAIIAN, 52, Epsg.PUERTO_RICO);

  private ZonedSystems() {}

  /** A zone of the southern hemisphere is negative. */
  public static CoordinateSystem utm(int geographicCode, int zone) throws UnknownSystemException {
    String name = "UTM zone " + Math.abs(zone) + (zone < 0 ? "S" : "N");
    if (zone == 0 || zone < -60 || zone > 60) {
      throw new UnknownSystemException(name);
    }
    return zone(geographicCode, zone < 0 ? UTM_SOUTH - zone : UTM_NORTH + zone, name);
  }

  /** The zone is the FIPS code, such as 4602 for Washington South. */
  public static CoordinateSystem statePlane(int geographicCode, int zone)
      throws UnknownSystemException {
    String name = "State Plane zone " + zone;
    if (!List.of(Epsg.NAD27, Epsg.OLD_HAWAIIAN, Epsg.PUERTO_RICO).contains(geographicCode)) {
      return zone(geographicCode, STATE_PLANE_1983 + zone, name);
    }
    return zone(
        ISLAND_DATUMS.getOrDefault(zone / 100, geographicCode),
        CORRECTED_1927.getOrDefault(zone, STATE_PLANE_1927 + zone),
        name);
  }

  private static CoordinateSystem zone(int geographicCode, int projectionCode, String name)
      throws UnknownSystemException {
    try {
      return projected(Epsg.geographic(geographicCode), Epsg.projection(projectionCode), name);
    } catch (FactoryException e) {
      throw new UnknownSystemException(name, e);
    }
  }

  static CoordinateSystem projected(GeographicCRS base, Conversion projection, String name)
      throws FactoryException, UnknownSystemException {
    return CoordinateSystem.of(
        ReferencingFactoryFinder.getCRSFactory(null)
            .createProjectedCRS(
                Map.of("name", base.getName().getCode() + " / " + name),
                base,
                projection,
                DefaultCartesianCS.PROJECTED));
  }
}
