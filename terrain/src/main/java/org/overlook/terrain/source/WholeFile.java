package org.overlook.terrain.source;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Writes a file so that it is there whole or not at all, and an older one stays until then. */
public final class WholeFile {
  private WholeFile() {}

  public static void write(Path file, byte[] bytes) throws IOException {
    Path partial = file.resolveSibling("." + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit();
    try {
      try (var out = new FileOutputStream(partial.toFile())) {
        out.write(bytes);
        out.getFD().sync();
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      FileUtils.deleteQuietly(partial.toFile());
      throw new IOException("Cannot write " + file + ". The disk may be full or read-only.", e);
    }
  }
}
