package org.overlook.terrain.format.crs;

import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.datum.GeodeticDatum;
import org.geotools.api.referencing.operation.MathTransform;
import org.geotools.referencing.CRS;
import org.geotools.referencing.datum.BursaWolfParameters;
import org.geotools.referencing.datum.DefaultGeodeticDatum;
import org.geotools.referencing.datum.DefaultPrimeMeridian;
import org.geotools.referencing.operation.transform.ProjectiveTransform;
import org.overlook.terrain.format.crs.DatumRegister.Shift;
import org.overlook.terrain.geo.Vector3;

/**
 * Makes the transform for a datum shift. GeoTools does most, but lacks two of the EPSG's methods,
 * which are done here.
 */
final class ShiftMethods {
  private static final int OFFSETS = 9619;
  private static final int MOLODENSKY_BADEKAS = 9636;

  private ShiftMethods() {}

  /** The transform from the shift's source system to its target. */
  static MathTransform of(Shift shift) throws FactoryException {
    if (shift.method() != OFFSETS && shift.method() != MOLODENSKY_BADEKAS) {
      return Epsg.operation(shift.code()).getMathTransform();
    }
    Map<Integer, Double> parameters = DatumRegister.parametersOf(shift);
    IntToDoubleFunction value = code -> parameters.getOrDefault(code, 0.0);
    if (shift.method() == OFFSETS) {
      return offset(
          Math.toDegrees(value.applyAsDouble(8601)), Math.toDegrees(value.applyAsDouble(8602)));
    }
    // Molodensky-Badekas rotates and scales about a pivot, which equals the usual seven parameters
    // with a different translation.
    Vector3 pivot = vector(value, 8617, 8618, 8667);
    Vector3 turn = vector(value, 8608, 8609, 8610).times(-1);
    double stretch = value.applyAsDouble(8611);
    Vector3 move =
        vector(value, 8605, 8606, 8607).minus(turn.cross(pivot)).minus(pivot.times(stretch));
    Vector3 seconds = turn.times(Math.toDegrees(3600));
    GeodeticDatum source = Epsg.geographic(shift.source()).getDatum();
    return toWgs84(
        source,
        bursaWolf(
            move.east(),
            move.north(),
            move.up(),
            seconds.east(),
            seconds.north(),
            seconds.up(),
            stretch * 1e6));
  }

  /**
   * As in WKT's TOWGS84: three metres, three seconds of arc and parts per million. The last four
   * may be left out.
   */
  static BursaWolfParameters bursaWolf(double... stated) {
    double[] given = Arrays.copyOf(stated, 7);
    var shift = new BursaWolfParameters(DefaultGeodeticDatum.WGS84);
    shift.dx = given[0];
    shift.dy = given[1];
    shift.dz = given[2];
    shift.ex = given[3];
    shift.ey = given[4];
    shift.ez = given[5];
    shift.ppm = given[6];
    return shift;
  }

  /**
   * The transform to WGS84 from latitude and longitude east of Greenwich on a datum's ellipsoid.
   */
  static MathTransform toWgs84(GeodeticDatum datum, BursaWolfParameters... shifts)
      throws FactoryException {
    var stated =
        new DefaultGeodeticDatum(
            Map.of("name", "Stated", DefaultGeodeticDatum.BURSA_WOLF_KEY, shifts),
            datum.getEllipsoid(),
            DefaultPrimeMeridian.GREENWICH);
    return CRS.findMathTransform(Epsg.degreesOn(stated), Epsg.geographic(Epsg.WGS84), true);
  }

  static MathTransform offset(double degreesNorth, double degreesEast) {
    return ProjectiveTransform.create(
        AffineTransform.getTranslateInstance(degreesNorth, degreesEast));
  }

  private static Vector3 vector(IntToDoubleFunction value, int x, int y, int z) {
    return new Vector3(value.applyAsDouble(x), value.applyAsDouble(y), value.applyAsDouble(z));
  }
}
