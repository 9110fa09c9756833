package org.overlook.terrain.format.crs;

import java.util.Map;
import org.geotools.api.parameter.GeneralParameterDescriptor;
import org.geotools.api.parameter.ParameterValueGroup;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.referencing.AbstractIdentifiedObject;
import org.geotools.referencing.ReferencingFactoryFinder;
import org.geotools.referencing.operation.DefiningConversion;

/** Systems that a file spells out, parameter by parameter. */
final class Projections {
  private Projections() {}

  /**
   * Builds a projected system. Parameter names are those of WKT; values are degrees and metres.
   * Those that the method does not take are left out.
   */
  static CoordinateSystem of(GeographicCRS base, String method, Map<String, Double> values)
      throws FactoryException, UnknownSystemException {
    ParameterValueGroup parameters =
        ReferencingFactoryFinder.getMathTransformFactory(null).getDefaultParameters(method);
    try {
      for (GeneralParameterDescriptor taken : parameters.getDescriptor().descriptors()) {
        values.forEach(
            (name, value) -> {
              if (AbstractIdentifiedObject.nameMatches(taken, name)) {
                parameters.parameter(taken.getName().getCode()).setValue(value.doubleValue());
              }
            });
      }
      String name = method.replace('_', ' ');
      return ZonedSystems.projected(base, new DefiningConversion(name, parameters), name);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new UnknownSystemException(method, e);
    }
  }
}
