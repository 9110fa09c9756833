package org.overlook.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.windows.Screen;

/**
 * The packages, which src-test/long has just built, as someone with no JDK and no rights has them.
 */
@Tag("long")
@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It unpacks the Linux packages.")
class PackageTest {
  @TempDir private Path folder;
  private Path workFolder;

  @BeforeEach
  void makeAFolderThatAnyoneMayUse() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    workFolder = Files.createDirectory(folder.resolve("Room 12"));
    Files.setPosixFilePermissions(workFolder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }

  @Test
  void theArchiveRendersHostsAndJoinsALesson() throws IOException {
    new Terminal(workFolder, "tar").run("-xzf", built(".tar.gz"));

    try (Screen screen = new Screen(folder);
        Terminal overlook = visitor(workFolder.resolve("overlook/bin/overlook"), screen)) {
      assertThat(
              overlook
                  .run("render", "reading-the-land", "--out", "land.png", "--size", "400x300")
                  .err())
          .isEmpty();
      Process host =
          overlook.start(
              "host", "reading-the-land", "--headless", "--bind", "127.0.0.1", "--port", "0");
      String link = host.inputReader().readLine();
      String joined =
          overlook
              .run("join", link, "--name", "Ada", "--headless", "--seconds", "3", "--json")
              .out();

      assertThat(new ObjectMapper().readTree(joined).get("statesReceived").asInt()).isPositive();
      assertThat(overlook.errorsOf(host)).contains("Ada");
    }
    Path picture = workFolder.resolve("land.png");
    assertThat(Files.getAttribute(picture, "unix:uid")).as("not root").isNotEqualTo(0);
    int[] ground = ImageIO.read(picture.toFile()).getRGB(100, 200, 200, 50, null, 0, 200);
    assertThat(Arrays.stream(ground).distinct().count())
        .as("more colours than sky has")
        .isGreaterThan(500);
  }

  @Test
  void itsRuntimeHasWhatCoordinateSystemsAndPaperNeed() throws IOException {
    new Terminal(workFolder, "tar").run("-xzf", built(".tar.gz"));
    Files.writeString(
        workFolder.resolve("utm.asc"),
        "ncols 2\nnrows 2\nxllcorner 499990\nyllcorner -10\ncellsize 10\n7 7\n7 7\n");

    try (Screen screen = new Screen(folder);
        Terminal overlook = visitor(workFolder.resolve("overlook/bin/overlook"), screen)) {
      // Zone 31's false origin is on the equator, at 3 degrees east.
      String probed =
          overlook.run("probe", "utm.asc", "--crs", "EPSG:32631", "--at=0,3", "--json").out();
      overlook.run("lesson", "worksheet", "reading-the-land", "--out", "sheet.pdf");

      assertThat(new ObjectMapper().readTree(probed).get("elevationMetres").asDouble())
          .isEqualTo(7);
      assertThat(workFolder.resolve("sheet.pdf"))
          .content(StandardCharsets.ISO_8859_1)
          .startsWith("%PDF");
    }
  }

  @Test
  void theDebHasAMenuEntryThatOpensALessonFile() throws IOException {
    new Terminal(workFolder, "dpkg-deb").run("--extract", built(".deb"), "unpacked");
    Path installed = workFolder.resolve("unpacked/opt/overlook");
    Path entry = installed.resolve("lib/overlook-overlook.desktop");

    assertThat(new Terminal(workFolder, "desktop-file-validate").run(entry.toString()).out())
        .doesNotContain("error", "warning");
    assertThat(Files.readAllLines(entry))
        .contains(
            "Name=Overlook",
            "Exec=/opt/overlook/bin/overlook %f",
            "Icon=/opt/overlook/lib/overlook.png",
            "MimeType=application/x-overlook-lesson");
    assertThat(new Terminal(workFolder, "dpkg-deb").run("--info", built(".deb"), "preinst").out())
        .contains("mkdir -p /usr/share/desktop-directories");
    assertThat(installed.resolve("lib/overlook.png")).isNotEmptyFile();
    assertThat(installed.resolve("lib/overlook-overlook-MimeInfo.xml"))
        .content()
        .contains("*.lesson");
    assertThat(installed.resolve("lib/app/CREDITS.txt"))
        .content(UTF_8)
        .contains("Matplotlib", "Earth Lab", "picocli");
    assertThat(installed.resolve("lib/app/licences/index.txt"))
        .content(UTF_8)
        .contains("complete source code");
    assertThat(installed.resolve("lib/app/licences/jsoup/META-INF/jsoup/LICENSE")).isNotEmptyFile();
    try (Screen screen = new Screen(folder);
        Terminal overlook = visitor(installed.resolve("bin/overlook"), screen)) {
      overlook.run("lesson", "new", "rocky-mountain", "--out", "draft");
      overlook.run("lesson", "pack", "draft", "--out", "Week 1.lesson");
      overlook.start(workFolder.resolve("Week 1.lesson").toString());

      assertThat(screen.window("Rocky Mountain", 0)).isNotEmpty();
    }
  }

  /** With nothing on the PATH, and as nobody if the tests run as root. */
  private Terminal visitor(Path program, Screen screen) {
    Terminal terminal =
        new UnixSystem().getUid() == 0
            ? new Terminal(
                workFolder,
                "setpriv",
                "--reuid=65534",
                "--regid=65534",
                "--clear-groups",
                program.toString())
            : new Terminal(workFolder, program.toString());
    terminal.environment().keySet().retainAll(Set.of("OVERLOOK_HOME", "OVERLOOK_OFFLINE"));
    terminal
        .environment()
        .putAll(
            Map.of(
                "PATH",
                workFolder.toString(),
                "HOME",
                workFolder.toString(),
                "LANG",
                "C.UTF-8",
                "DISPLAY",
                screen.display()));
    return terminal;
  }

  private static String built(String ending) throws IOException {
    try (Stream<Path> packages = Files.list(Terminal.ROOT.resolve("packaging/target/packages"))) {
      return packages
          .map(Path::toString)
          .filter(name -> name.endsWith(ending))
          .findFirst()
          .orElseThrow();
    }
  }
}
