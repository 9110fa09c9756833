package org.overlook.core.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  private final List<IOException> troubles = new ArrayList<>();
  @TempDir private Path folder;

  /** The first release wrote this file. Never change it. */
  @Test
  void aVersionOneFileOpensWhole() throws IOException {
    try (InputStream frozen = getClass().getResourceAsStream("version-1.properties")) {
      Files.copy(frozen, file());
    }

    Settings settings = open();

    assertThat(List.of(Setting.FEET, Setting.DARK, Setting.INVERT_PITCH, Setting.REDUCED_MOTION))
        .allMatch(settings::isOn);
    assertThat(List.of(Setting.ADAPTIVE_QUALITY, Setting.SHOW_MAP, Setting.SHOW_PATH))
        .noneMatch(settings::isOn);
    assertThat(settings.name()).isEqualTo("Zoë 李");
    assertThat(settings.recentFiles())
        .containsExactly(Path.of("/maps/Field trip.lesson"), Path.of("/maps/valley.tif"));
    assertThat(settings.frameRate()).hasValue(30);
    Map.of(
            "folder",
            "/maps",
            "natsServer",
            "tls://chalk@nats.example.org:4222",
            "chat.alert",
            "private",
            "chat.alertSound",
            "bell.wav",
            "aircraft",
            "own",
            "aircraftFile",
            "/maps/kite.wrl",
            "sound.microphone",
            "Headset #1",
            "sound.speaker",
            "Speakers = left",
            "sound.compatible",
            "true",
            "sound.toggle",
            "true")
        .forEach((key, value) -> assertThat(settings.text(key)).as(key).isEqualTo(value));
    assertThat(troubles).isEmpty();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theFileIsItsOwnersAlone() throws IOException {
    open().setText("via", "tls://secret@a");

    assertThat(Files.getPosixFilePermissions(file()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(folder.toFile().list()).containsExactly("settings.properties");
  }

  @Test
  void twoWindowsKeepEachOthersChoicesAndALaterReleasesKeys() throws IOException {
    Files.writeString(file(), "version=2\nvoice=on\n");
    Settings first = open();
    Settings second = open();

    first.set(Setting.FEET, true);
    second.setName("Ada");

    assertThat(Files.readAllLines(file()))
        .contains("version=2", "voice=on", "feet=true", "name=Ada");
    assertThat(troubles).isEmpty();
  }

  @Test
  void recentFilesAreTheLastFiveWithoutRepeats() {
    Settings settings = open();

    for (String name : List.of("a", "b", "c", "d", "e", "f", "c")) {
      settings.addRecentFile(folder.resolve(name));
    }

    assertThat(open().recentFiles())
        .map(path -> path.getFileName().toString())
        .containsExactly("c", "f", "e", "d", "b");
  }

  @Test
  void aDamagedFileIsReportedAndLeftAsItWas() throws IOException {
    Files.writeString(file(), "name=\\uZZZZ");
    Settings settings = open();

    settings.set(Setting.DARK, true);

    assertThat(settings.isOn(Setting.DARK)).isTrue();
    assertThat(file()).hasContent("name=\\uZZZZ");
    assertThat(troubles.get(0)).hasMessageContaining("settings.properties cannot be read");
  }

  private Path file() {
    return folder.resolve("settings.properties");
  }

  private Settings open() {
    return new Settings(folder, troubles::add);
  }
}
