package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsStartTest {
  @TempDir private Path root;

  @Test
  void argumentsComeFromTheCommandLineOfJavaOrOfAPackage() {
    String[] mangled = {"open", "Hawai?i.lesson"};

    assertThat(
            WindowsArguments.choose(
                List.of("java", "-Xmx1g", "org.overlook.launcher.Main", "open", "Hawaiʻi.lesson"),
                mangled))
        .containsExactly("open", "Hawaiʻi.lesson");
    assertThat(WindowsArguments.choose(List.of("Overlook.exe", "open", "Hawaiʻi.lesson"), mangled))
        .containsExactly("open", "Hawaiʻi.lesson");
  }

  @Test
  void wildcardsStayExpanded() {
    List<String> typed = List.of("overlook-cli.exe", "info", "*.tif");

    assertThat(WindowsArguments.choose(typed, new String[] {"info", "a.tif"}))
        .containsExactly("info", "a.tif");
    assertThat(WindowsArguments.choose(typed, new String[] {"info", "a.tif", "b.tif"}))
        .containsExactly("info", "a.tif", "b.tif");
  }

  @Test
  void aBuildIsStaleOnlyWhenAPomOrMainSourceIsNewer() throws IOException {
    write("app/core/pom.xml", 1);
    write("app/core/src/main/A.java", 1);
    write("app/core/src/test/ATest.java", 3);
    Files.setLastModifiedTime(root.resolve("app/core/src/main"), FileTime.fromMillis(0));
    write("app/launcher/target/overlook.jar", 2);
    assertThat(BuildCheck.isStale(root)).isFalse();

    write("app/core/src/main/A.java", 3);
    assertThat(BuildCheck.isStale(root)).isTrue();
  }

  private void write(String name, int day) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.setLastModifiedTime(Files.writeString(file, ""), FileTime.from(day, TimeUnit.DAYS));
  }
}
