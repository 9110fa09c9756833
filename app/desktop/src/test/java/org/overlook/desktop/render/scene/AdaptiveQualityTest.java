package org.overlook.desktop.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.overlook.desktop.render.scene.AdaptiveQuality.Level;

class AdaptiveQualityTest {
  private final AdaptiveQuality quality = new AdaptiveQuality();
  private Level level = new Level(2, false);

  @Test
  void aSlowMachineMovesCoarselyAndRestsFinely() {
    assertThat(run(100, true, any -> 0.05)).last().isEqualTo(new Level(6, false));
    assertThat(run(20, false, any -> 0.05)).last().isEqualTo(new Level(2, true));
    assertThat(run(1, true, any -> 0.05)).containsExactly(new Level(6, false));
  }

  @Test
  void aQuickMachineKeepsItsBestThroughAHitch() {
    run(120, true, any -> 1.0 / 60);
    run(1, true, any -> 0.4);

    assertThat(run(120, true, any -> 1.0 / 60)).containsOnly(new Level(2, true));
  }

  @Test
  void aMachineThatSmoothEdgesSlowDownTriesThemOnce() {
    ToDoubleFunction<Level> cost = drawn -> drawn.smoothEdges() ? 0.045 : 1.0 / 60;

    assertThat(run(200, true, cost)).contains(new Level(2, true));
    assertThat(run(2000, true, cost)).containsOnly(new Level(2, false));
  }

  private List<Level> run(int frames, boolean moving, ToDoubleFunction<Level> seconds) {
    List<Level> levels = new ArrayList<>();
    for (int i = 0; i < frames; i++) {
      level = quality.next(seconds.applyAsDouble(level), moving, true);
      levels.add(level);
    }
    return levels;
  }
}
