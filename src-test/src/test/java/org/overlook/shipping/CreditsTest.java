package org.overlook.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.desktop.about.Credits;
import org.overlook.desktop.about.LicenceFolder;

class CreditsTest {
  private static final Path KEPT_TEXTS = Terminal.ROOT.resolve("packaging/licences");
  private static final Path BUILT = Terminal.ROOT.resolve("app/launcher/target");
  private static final List<Path> JARS = List.of(BUILT.resolve("lib"), BUILT.resolve("javafx"));

  @TempDir private Path folder;

  @Test
  void theLibrariesAreThoseWhoseJarsShip() throws IOException {
    List<String> shipped = new ArrayList<>();
    for (Path built : JARS) {
      try (Stream<Path> jars = Files.list(built)) {
        jars.map(
                jar ->
                    jar.getFileName()
                        .toString()
                        .replaceFirst("(-(linux|mac|win)[\\w-]*)?\\.jar$", ""))
            .filter(name -> !name.startsWith("overlook-") && !name.equals("geotools-subset"))
            .forEach(shipped::add);
      }
    }

    assertThat(Credits.libraries())
        .as("To update the list: ./mvnw --activate-profiles libraries -Dmaven.test.skip package")
        .allSatisfy(
            it -> assertThat(it.licences()).isNotBlank().doesNotContainIgnoringCase("unknown"))
        .extracting(Credits.Library::artifact)
        .hasSameElementsAs(shipped);
  }

  @Test
  void everythingThatShipsHasItsLicenceText() throws IOException {
    Path out = folder.resolve("licences");

    assertThat(LicenceFolder.write(KEPT_TEXTS, out, JARS))
        .as("What packaging/licences/index.txt lacks")
        .isEmpty();
    assertThat(out.resolve("commons-io/META-INF/NOTICE.txt"))
        .content(UTF_8)
        .contains("The Apache Software Foundation");
  }

  @Test
  void aNewJarWithOnlyANoticeOrAnIconsLicenceIsRefused() throws IOException {
    Path jars = Files.createDirectory(folder.resolve("jars"));
    try (var jar = new ZipOutputStream(Files.newOutputStream(jars.resolve("newcomer.jar")))) {
      jar.putNextEntry(new ZipEntry("META-INF/NOTICE"));
      jar.putNextEntry(new ZipEntry("icons/LICENSE"));
    }

    assertThat(LicenceFolder.write(KEPT_TEXTS, folder.resolve("licences"), List.of(jars)))
        .contains("newcomer has no licence text");
  }

  @Test
  void aLostTextOrSourceAddressOrDataSetIsRefused() throws IOException {
    Path kept = Files.createDirectory(folder.resolve("kept"));
    Files.writeString(kept.resolve("index.txt"), "jfreechart | LGPL-2.1.txt\n");

    assertThat(LicenceFolder.write(kept, folder.resolve("licences"), List.of()))
        .contains(
            "LGPL-2.1.txt is missing",
            "jfreechart needs the address of its source code",
            "jacksboro-fault has no licence text",
            "DejaVu fonts has no licence text");
  }

  @Test
  void noJarHoldsSunsJavaAdvancedImaging() throws IOException {
    try (Stream<Path> jars = Files.list(JARS.get(0))) {
      for (Path jar : jars.toList()) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
          assertThat(zip.stream().map(ZipEntry::getName))
              .as(jar.toString())
              .noneMatch(name -> name.matches("(javax|com/sun)/media/jai/.*"));
        }
      }
    }
  }

  @Test
  void theNoticeCreditsBothTerrains() {
    assertThat(Credits.notice()).contains("Matplotlib Development Team", "Earth Lab", "GeoTools");
  }
}
