package org.overlook.terrain.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.format.ReadArea;

class AreaTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-122.25,46.5,-122,47",
        "237.75,46.5,238,47",
        "-122,25; 46,5; -122; 47",
        "-122,25, 46,5, −122, 47",
        "122°15′W, 46°30′N, 122°W, 47°N",
        "-1.2225e2,46.5,-122.,47"
      })
  void readsABoxHoweverItIsWritten(String text) {
    assertThat(AreaText.parse(text)).isEqualTo(new ReadArea.Bounds(-122.25, 46.5, -122, 47));
  }

  @Test
  void eastLongitudesMayCross180OrGoAllRound() {
    assertThat(AreaText.parse("170,0,190,5")).isEqualTo(new ReadArea.Bounds(170, 0, -170, 5));
    assertThat(AreaText.parse("350,0,360,5")).isEqualTo(new ReadArea.Bounds(-10, 0, 0, 5));
    assertThat(AreaText.parse("0,-90,360,-85")).isEqualTo(new ReadArea.Bounds(-180, -90, 180, -85));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1,2,3", "46N,10E,47N,11E", "1,2,3,x", "1,2,400,3"})
  void whatIsNoBoxIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AreaText.parse(text))
        .withMessageContaining("WEST,SOUTH,EAST,NORTH");
  }
}
