package org.overlook.lesson.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.lesson.format.yaml.ViewText;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.Place;

class ViewTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "46.5,-122.25,3000,90,-30",
        "46.5,237.75,3000,450,-30",
        "46°30'N 122°15'W,3000,90,-30",
        "46°30′N, 122°15′W, 3,000 m, 90°, -30°",
        "46,5; -122,25; 3 km; 90; -30",
        "46,5; -122,25,3000,90,-30"
      })
  void viewStartsWithAPlaceInAnyForm(String text) {
    assertThat(ViewText.parse(text))
        .isEqualTo(new Viewpoint(new Place(46.5, -122.25), 3000, 90, -30));
  }

  @ParameterizedTest
  @ValueSource(strings = {"46.5,-122.25,3000,90", "46.5,-122.25,3000,90,-30,0"})
  void viewWithAPartTooFewOrTooManyIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ViewText.parse(text))
        .withMessageContaining("latitude, longitude, altitude, heading, pitch");
  }
}
