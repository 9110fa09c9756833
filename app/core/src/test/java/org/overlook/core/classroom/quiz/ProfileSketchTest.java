package org.overlook.core.classroom.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProfileSketchTest {
  private final ProfileSketch sketch = new ProfileSketch();

  @BeforeEach
  void setAxis() {
    sketch.limitTo(0, 1000);
  }

  @Test
  void whatThePenMissedIsFilledInRatherThanLeftOnTheFloor() {
    sketch.drawTo(0.1, 400, true);
    sketch.drawTo(0.3, 600, false);
    sketch.drawTo(0.5, 800, true);
    sketch.drawTo(0.9, 400, false);

    assertThat(tenths())
        .containsExactly(400., 400., 500., 600., 700., 800., 700., 600., 500., 400., 400.);
  }

  @Test
  void aStrokeReplacesWhatItCrossesAndStaysOnTheChart() {
    sketch.restore(Collections.nCopies(41, 100.0));
    sketch.drawTo(0.4, 2000, true);
    sketch.drawTo(0.2, 800, false);

    assertThat(tenths())
        .containsExactly(100., 100., 800., 900., 1000., 100., 100., 100., 100., 100., 100.);
  }

  @Test
  void aCorrectionChangesOnlyWhatItCrossesHoweverFastTheFirstStrokeWas() {
    sketch.drawTo(0, 800, true);
    sketch.drawTo(1, 800, false);

    sketch.drawTo(0.4, 300, true);
    sketch.drawTo(0.6, -50, false);

    assertThat(tenths())
        .containsExactly(800., 800., 800., 800., 300., 150., 0., 800., 800., 800., 800.);
  }

  @Test
  void keysCarryTheHeightAlong() {
    assertThat(sketch.heights()).isEmpty();

    sketch.step(0, 40);
    sketch.step(1, 0);
    sketch.step(0, 40);
    sketch.step(-1, 0);

    assertThat(sketch.heights().orElseThrow()).startsWith(40., 80., 80.).hasSize(41);
  }

  private List<Double> tenths() {
    List<Double> heights = sketch.heights().orElseThrow();
    return IntStream.rangeClosed(0, 10).mapToObj(tenth -> heights.get(4 * tenth)).toList();
  }
}
