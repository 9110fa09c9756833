package org.overlook.core.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected folders are those that the first release used, where people's files now are. */
class HomeTest {
  private static final Path USER = Path.of("Ada Lovelace").toAbsolutePath();

  @ParameterizedTest
  @CsvSource({
    "Linux, .config/overlook, .cache/overlook, .local/share/overlook/logs, .local/share/overlook",
    "Mac OS X, Library/Application Support/org.Overlook.Overlook, Library/Caches/org.Overlook.Overlook,"
        + " Library/Application Support/org.Overlook.Overlook/logs, Library/Application Support/org.Overlook.Overlook",
    "Windows 11, AppData/Roaming/Overlook/Overlook/config, AppData/Local/Overlook/Overlook/cache,"
        + " AppData/Local/Overlook/Overlook/data/logs, AppData/Roaming/Overlook/Overlook/data"
  })
  void eachSystemHasItsUsualFolders(
      String system, String settings, String cache, String logs, String work) {
    assertThat(Home.of(Map.of("APPDATA", "", "XDG_DATA_HOME", ""), system, USER))
        .isEqualTo(
            new Home(
                USER.resolve(settings),
                USER.resolve(cache),
                USER.resolve(logs),
                USER.resolve(work)));
  }

  @ParameterizedTest
  @CsvSource({
    "Windows 10, APPDATA, Overlook/Overlook/data/results",
    "Linux, XDG_DATA_HOME, overlook/results"
  })
  void marksFollowAFolderThatTheSchoolHasRedirected(
      String system, String variable, String results) {
    Path share = Path.of("staff share").toAbsolutePath();

    assertThat(Home.of(Map.of(variable, share.toString()), system, USER).results())
        .isEqualTo(share.resolve(results));
  }
}
