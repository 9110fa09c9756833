package org.overlook.core.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.terrain.geo.Vector3;

/** The bytes are spelt out from docs/reference/protocol.md. They must never need changing. */
class ViewTypeTest {
  private static final String POSITION = "3ff0000000000000 4000000000000000 4008000000000000";
  private static final String FOUR_TO_NINE =
      "40800000 40a00000 40c00000 40e00000 41000000 41100000";
  private static final String AIRCRAFT =
      POSITION + FOUR_TO_NINE + "3f800000 bf800000 3f000000 3e800000";
  private static final String ORBIT =
      "03" + POSITION + FOUR_TO_NINE + "41200000 41300000 41400000 3f800000";

  private final ViewType type = new ViewType();

  static Stream<Arguments> released() {
    Vector3 position = new Vector3(1, 2, 3);
    AircraftView aircraftView =
        new AircraftView(
            new Pose(position, 4, 5, 6), 7, 8, 9, new FlightControls(1, -1, 0.5, 0.25), false);
    OrbitView orbit =
        new OrbitView(position, 4, 5, 6, new OrbitView.Rates(new Vector3(7, 8, 9), 10, 11, 12));
    return Stream.of(
        arguments(aircraftView, "01" + AIRCRAFT),
        arguments(aircraftView.seenFromCockpit(true), "02" + AIRCRAFT),
        arguments(orbit, ORBIT));
  }

  @ParameterizedTest
  @MethodSource("released")
  void keepsItsBytesAndPassesOverAnyThatFollow(View view, String hex) {
    assertThat(type.encode(view)).isEqualTo(bytes(hex));
    assertThat(type.decode(bytes(hex))).contains(view);
    assertThat(type.decode(bytes(hex + "ffffffff"))).contains(view);
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.NEGATIVE_INFINITY, 1e30f})
  void refusesAnUnusableNumberAnywhere(float bad) {
    for (String hex : new String[] {"01" + AIRCRAFT, ORBIT}) {
      for (int at = 1; at < 25; at += Double.BYTES) {
        assertThat(type.decode(bytes(hex).putDouble(at, bad))).isEmpty();
      }
      for (int at = 25; at < bytes(hex).limit(); at += Float.BYTES) {
        assertThat(type.decode(bytes(hex).putFloat(at, bad))).isEmpty();
      }
    }
  }

  @Test
  void refusesAShortPayloadAndAnUnknownMode() {
    assertThat(type.decode(bytes("03" + POSITION))).isEmpty();
    assertThat(type.decode(bytes("04" + AIRCRAFT))).isEmpty();
  }

  private static ByteBuffer bytes(String hex) {
    return ByteBuffer.wrap(HexFormat.of().parseHex(hex.replace(" ", "")));
  }
}
