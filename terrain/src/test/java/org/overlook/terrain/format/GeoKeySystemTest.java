package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.format.crs.GeoKeySystem;
import org.overlook.terrain.format.crs.GeoKeys;
import org.overlook.terrain.format.crs.UnknownSystemException;

class GeoKeySystemTest {
  @Test
  void anUnknownProjectionWithAKeyOutsideItsTagIsAnUnknownSystem() {
    double[] directory = {
      1, 1, 0, 4, // version, and the number of keys
      1024, 0, 1, 1, // projected
      1026, 34_737, 11, 0, // the citation
      3075, 0, 1, 999, // a method that GeoTIFF does not list
      3080, 34_736, 1, 7 // the eighth of one number
    };
    Map<Integer, double[]> tags = Map.of(34_735, directory, 34_736, new double[] {15});
    var keys = new GeoKeys(tag -> tags.getOrDefault(tag, new double[0]), "Local grid|");

    assertThatThrownBy(() -> new GeoKeySystem(keys).system())
        .isInstanceOf(UnknownSystemException.class)
        .hasMessage("Local grid");
  }
}
