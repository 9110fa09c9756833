package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrapeFlagsTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"0.25, 0.25", "60%, 0.6", "0, 0", "100%, 1"})
  void opacityIsAShareOrAPercentage(String text, double share) {
    assertThat(new DrapeFlags.OpacityConverter().convert(text)).isEqualTo(share);
  }

  /** Each is refused before a display is needed. */
  @ParameterizedTest
  @CsvSource({
    "--drape-opacity=60, 2, 60%",
    "--drape-opacity=0.5, 2, needs --drape",
    "--drape=geology.png, 1, geology.png was not found"
  })
  void mistakeIsExplained(String flag, int status, String words) {
    var err = new StringWriter();

    int exit =
        Main.commandLine()
            .setErr(new PrintWriter(err, true))
            .execute("render", "jacksboro-fault", "--out=" + folder.resolve("x.png"), flag);

    assertThat(exit).isEqualTo(status);
    assertThat(err.toString()).contains(words);
    assertThat(folder).isEmptyDirectory();
  }
}
