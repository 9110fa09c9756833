package org.overlook.core.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameRateSettingTest {
  @TempDir Path folder;

  @Test
  void theFrameRateHasNoLimitAtFirstAndAChoiceIsKept() {
    assertThat(reopened().frameRate()).isEmpty();

    reopened().setFrameRate(OptionalInt.of(15));
    assertThat(reopened().frameRate()).hasValue(15);

    reopened().setFrameRate(OptionalInt.empty());
    assertThat(reopened().frameRate()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-5", "fast", "99999999999"})
  void aStoredValueThatIsNoRateSetsNoLimit(String value) throws IOException {
    Files.writeString(folder.resolve("settings.properties"), "frameRate=" + value);

    assertThat(reopened().frameRate()).isEmpty();
  }

  private Settings reopened() {
    return new Settings(
        folder,
        error -> {
          throw new UncheckedIOException(error);
        });
  }
}
