package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A map on disk that only its owner can read: a heading, and then batches of changes, each with a
 * checksum. A batch that was cut off is ignored whole. docs/reference/stored-formats.md has the
 * layout.
 */
final class JournalFile {
  private static final String FORMAT = "overlook journal ";
  private static final byte[] HEADING = (FORMAT + "1\n").getBytes(UTF_8);

  /** What a file holds, and the length of its undamaged part. */
  record Contents(Map<String, byte[]> entries, long length) {}

  private JournalFile() {}

  static Contents read(Path file) throws IOException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    try (var counted =
        BoundedInputStream.builder()
            .setInputStream(new BufferedInputStream(Files.newInputStream(file)))
            .get()) {
      byte[] heading = counted.readNBytes(HEADING.length);
      if (!Arrays.equals(heading, HEADING)) {
        throw new IOException(
            file
                + (heading.length == HEADING.length && new String(heading, UTF_8).startsWith(FORMAT)
                    ? " was saved by a newer Overlook. Update Overlook to use it."
                    : " is damaged."));
      }
      long length = counted.getCount();
      for (var batch = readBatch(counted); batch.isPresent(); batch = readBatch(counted)) {
        apply(batch.get(), entries);
        length = counted.getCount();
      }
      return new Contents(entries, length);
    }
  }

  /** Applies changes to the entries. An empty value removes its key. */
  static void apply(Map<String, byte[]> changes, Map<String, byte[]> entries) {
    changes.forEach(
        (key, bytes) -> entries.compute(key, (same, old) -> bytes.length == 0 ? null : bytes));
  }

  /** Adds a batch after the undamaged part, and returns the new length once it is on disk. */
  static long append(Path file, long length, Map<String, byte[]> changes) throws IOException {
    try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
      return writeBatch(out.truncate(length).position(length), changes);
    }
  }

  /** Replaces the file atomically, and returns its length once it is on disk. */
  static long replace(Path file, Map<String, byte[]> entries) throws IOException {
    Path draft = draftOf(file);
    Files.deleteIfExists(draft);
    try {
      long length;
      try (FileChannel out = FileChannel.open(createPrivate(draft), StandardOpenOption.WRITE)) {
        out.write(ByteBuffer.wrap(HEADING));
        length = writeBatch(out, entries);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      if (isPosix(file)) {
        try (FileChannel folder = FileChannel.open(file.getParent())) {
          folder.force(true);
        }
      }
      return length;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  static void delete(Path file) throws IOException {
    Files.deleteIfExists(file);
    Files.deleteIfExists(draftOf(file));
  }

  private static Optional<Map<String, byte[]>> readBatch(InputStream from) throws IOException {
    var checked = new CheckedInputStream(from, new CRC32());
    var in = new DataInputStream(checked);
    Map<String, byte[]> batch = new LinkedHashMap<>();
    try {
      int count = in.readInt();
      for (int i = 0; i < count; i++) {
        batch.put(in.readUTF(), in.readNBytes(Math.max(0, in.readInt())));
      }
      int sum = (int) checked.getChecksum().getValue();
      return in.readInt() == sum ? Optional.of(batch) : Optional.empty();
    } catch (EOFException | UTFDataFormatException cutOff) {
      return Optional.empty();
    }
  }

  private static long writeBatch(FileChannel file, Map<String, byte[]> changes) throws IOException {
    var checked =
        new CheckedOutputStream(
            new BufferedOutputStream(Channels.newOutputStream(file)), new CRC32());
    var out = new DataOutputStream(checked);
    out.writeInt(changes.size());
    for (Map.Entry<String, byte[]> change : changes.entrySet()) {
      out.writeUTF(change.getKey());
      out.writeInt(change.getValue().length);
      out.write(change.getValue());
    }
    out.writeInt((int) checked.getChecksum().getValue());
    out.flush();
    file.force(true);
    return file.position();
  }

  private static Path createPrivate(Path file) throws IOException {
    if (isPosix(file)) {
      return Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    var access = Files.getFileAttributeView(Files.createFile(file), AclFileAttributeView.class);
    access.setAcl(
        List.of(
            AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(access.getOwner())
                .setPermissions(AclEntryPermission.values())
                .build()));
    return file;
  }

  private static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static Path draftOf(Path file) {
    return file.resolveSibling(file.getFileName() + ".draft");
  }
}
