package org.overlook.core.classroom.aircraft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.overlook.core.FuzzRunner;

/**
 * Runs Jazzer on both readers of models, for {@code -Dfuzz.seconds} (60 unless set), in a 512 MB
 * heap.
 */
class ModelFuzzTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @EnumSource
  void seedsAreSound(ModelFuzzTarget target) throws IOException {
    for (byte[] seed : target.seeds(scratch)) {
      assertThat(target.accepts(seed, scratch)).isTrue();
    }
  }

  @Tag("long")
  @ParameterizedTest
  @EnumSource
  void nothingCrashesOrHangs(ModelFuzzTarget target) throws IOException, InterruptedException {
    FuzzRunner.run(
        target.name(),
        ModelFuzzTarget.class,
        new FuzzRunner.Budget(512, 60),
        target.seeds(scratch),
        "--target_args=" + target.name() + " " + scratch);
  }
}
