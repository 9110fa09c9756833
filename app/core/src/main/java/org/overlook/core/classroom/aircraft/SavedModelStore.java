package org.overlook.core.classroom.aircraft;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.overlook.terrain.files.AtomicFile;

/** Keeps a copy of a person's own model, so that it outlasts the file that it came from. */
public final class SavedModelStore {
  private final Path file;

  public SavedModelStore(Path folder) {
    this.file = folder.resolve("own.aircraft");
  }

  public Optional<AircraftModel> load() throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return Optional.of(AircraftModel.unpack(bytes.readNBytes(ModelCodec.MOST_BYTES + 1)));
    } catch (NoSuchFileException none) {
      return Optional.empty();
    } catch (IOException damaged) {
      throw new IOException(file + " cannot be read. Choose your aircraft’s file again.", damaged);
    }
  }

  public void save(AircraftModel custom) throws IOException {

    byte[] bytes = new byte[custom.packed().remaining()];
    custom.packed().get(bytes);
    try {
      Files.createDirectories(file.getParent());
      AtomicFile.write(file, bytes);
    } catch (IOException unwritable) {
      throw new IOException(
          file + " cannot be saved. The disk may be full or read-only.", unwritable);
    }
  }
}
