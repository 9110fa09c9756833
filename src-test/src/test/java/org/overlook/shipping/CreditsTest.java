package org.overlook.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.overlook.desktop.about.Credits;

class CreditsTest {
  @Test
  void theLibrariesAreThoseWhoseJarsShip() throws IOException {
    List<String> shipped = new ArrayList<>();
    for (String folder : List.of("lib", "javafx")) {
      try (Stream<Path> jars =
          Files.list(Terminal.ROOT.resolve("app/launcher/target").resolve(folder))) {
        jars.map(
                jar ->
                    jar.getFileName()
                        .toString()
                        .replaceFirst("(-(linux|mac|win)[\\w-]*)?\\.jar$", ""))
            .filter(name -> !name.startsWith("overlook-"))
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
  void theNoticeCreditsBothTerrainsAndCarriesTheLicenceThatAsksForIt() {
    assertThat(Credits.notice())
        .contains(
            "Matplotlib Development Team",
            "Copyright (c) 2018, Earth Lab",
            "Redistributions in binary form",
            "GeoTools");
  }
}
