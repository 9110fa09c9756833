package org.overlook.terrain.download;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;

/**
 * Writes a file atomically: it appears whole or not at all, and any older file stays until then.
 */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, bytes, false);
  }

  /** The same, for a file that no other account may read. */
  public static void writePrivate(Path file, byte[] bytes) throws IOException {
    write(file, bytes, true);
  }

  /**
   * Closes a file or folder to other accounts. A disk that has no permissions, such as a memory
   * stick, is left as it is.
   */
  public static void keepPrivate(Path path) {
    try {
      if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(
            path,
            PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwx------" : "rw-------"));
      } else {
        var access = Files.getFileAttributeView(path, AclFileAttributeView.class);
        access.setAcl(
            List.of(
                AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(access.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
      }
    } catch (IOException unsupported) {
      Logger.getLogger(AtomicFile.class.getName())
          .log(Level.INFO, "Cannot make private: " + path, unsupported);
    }
  }

  private static void write(Path file, byte[] bytes, boolean ownerOnly) throws IOException {
    Path partial = file.resolveSibling("." + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit();
    try {
      try (var out = new FileOutputStream(partial.toFile())) {
        if (ownerOnly) {
          keepPrivate(partial);
        }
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
