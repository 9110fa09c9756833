package org.overlook.core.field;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;

class UnitsTest {
  @Test
  void measurementsReadAsOnAMap() {
    assertThat(Units.METRIC.height(2549.4)).isEqualTo("2,549 m");
    assertThat(Units.FEET.height(2549)).isEqualTo("8,363 ft");
    assertThat(Units.FEET.speed(134.1)).isEqualTo("300 mph");
    assertThat(Units.METRIC.speed(100)).isEqualTo("360 km/h");
    assertThat(Units.FEET.distance(42_195)).isEqualTo("26.2 mi");
    assertThat(Units.METRIC.distance(0.5)).isEqualTo("0.5 m");
  }

  @Test
  void placesAndHeadingsNameTheirQuarter() {
    assertThat(Units.place(new Place(46.2, -122.189))).isEqualTo("46.2000° N  122.1890° W");
    assertThat(Units.place(new Place(-43.595, 170.1418))).isEqualTo("43.5950° S  170.1418° E");
    assertThat(Units.METRIC.offset(new MapPoint(-30, 12))).isEqualTo("12 m N  30 m W");
    assertThat(Units.heading(359.7)).isEqualTo("0° N");
    assertThat(Units.heading(230)).isEqualTo("230° SW");
  }
}
