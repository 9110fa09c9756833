package org.overlook.core.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.terrain.files.AtomicFile;

/**
 * A person's choices, saved as they are made. A save changes only its own keys, so those of another
 * window, or of a later release, stay. A file that cannot be read is never written over.
 */
public final class Settings {
  private static final String VERSION = "1";
  private static final int MOST_RECENT_FILES = 5;

  private final Path file;
  private final Consumer<IOException> onError;
  private final Properties values = new Properties();

  /**
   * Reads the settings. If the file cannot be read or saved, choices still hold until the program
   * ends.
   */
  public Settings(Path folder, Consumer<IOException> onError) {
    this.file = folder.resolve("settings.properties");
    this.onError = onError;
    try {
      values.putAll(stored());
    } catch (IOException unreadable) {
      onError.accept(unreadable);
    }
  }

  public boolean isOn(Setting setting) {
    return isOn(setting.key(), setting.onAtFirst());
  }

  /** A switch that is not in Options. */
  public boolean isOn(String key, boolean onAtFirst) {
    String value = values.getProperty(key);
    return value == null ? onAtFirst : Boolean.parseBoolean(value.strip());
  }

  public void set(Setting setting, boolean on) {
    set(setting.key(), on);
  }

  public void set(String key, boolean on) {
    save(Map.of(key, Boolean.toString(on)));
  }

  /** The most frames that the window makes in a second, if there is a limit. */
  public OptionalInt frameRate() {
    String value = values.getProperty("frameRate", "").strip();
    return value.matches("[1-9][0-9]{0,2}")
        ? OptionalInt.of(Integer.parseInt(value))
        : OptionalInt.empty();
  }

  public void setFrameRate(OptionalInt limit) {
    save(Map.of("frameRate", limit.isPresent() ? Integer.toString(limit.getAsInt()) : "screen"));
  }

  public TextSize textSize() {
    return Arrays.stream(TextSize.values())
        .filter(size -> size.key().equalsIgnoreCase(text("textSize").strip()))
        .findAny()
        .orElse(TextSize.NORMAL);
  }

  public void setTextSize(TextSize size) {
    setText("textSize", size.key());
  }

  /** The name that was last used to join a class from this login, or empty text. */
  public String name() {
    return text("name");
  }

  public void setName(String name) {
    save(Map.of("name", name));
  }

  /** The key of the class that was last led, or empty text. */
  public String lastClass() {
    return text("lastClass");
  }

  public void setLastClass(String key) {
    setText("lastClass", key);
  }

  /** A choice that is a word or a path, or empty text. Keys are stored, so they never change. */
  public String text(String key) {
    return values.getProperty(key, "");
  }

  public void setText(String key, String value) {
    save(Map.of(key, value));
  }

  /** The files that were opened lately, newest first. */
  public List<Path> recentFiles() {
    return IntStream.range(0, MOST_RECENT_FILES)
        .mapToObj(i -> values.getProperty("recent." + i))
        .filter(Objects::nonNull)
        .map(Path::of)
        .toList();
  }

  public void addRecentFile(Path opened) {
    List<Path> files =
        Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recentFiles().stream())
            .distinct()
            .limit(MOST_RECENT_FILES)
            .toList();
    Properties changes = new Properties();
    for (int i = 0; i < files.size(); i++) {
      changes.setProperty("recent." + i, files.get(i).toString());
    }
    save(changes);
  }

  private Properties stored() throws IOException {
    Properties stored = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      stored.load(text);
      return stored;
    } catch (NoSuchFileException firstRun) {
      return stored;
    } catch (IOException | IllegalArgumentException damaged) {
      throw new IOException(file + " cannot be read. Delete it to start afresh.", damaged);
    }
  }

  private void save(Map<?, ?> changes) {
    values.putAll(changes);
    try {
      Properties merged = stored();
      merged.putIfAbsent("version", VERSION);
      merged.putAll(changes);
      write(merged);
    } catch (IOException error) {
      onError.accept(error);
    }
  }

  private void write(Properties merged) throws IOException {
    try {
      var text = new StringWriter();
      merged.store(text, "Overlook settings");
      Files.createDirectories(file.getParent());
      // Settings may hold a NATS token.
      AtomicFile.writePrivate(file, text.toString().getBytes(UTF_8));
    } catch (IOException unwritable) {
      throw new IOException(
          file + " cannot be saved. The disk may be full or read-only.", unwritable);
    }
  }
}
