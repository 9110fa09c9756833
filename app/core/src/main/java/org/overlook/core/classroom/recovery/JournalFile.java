package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.overlook.terrain.files.AtomicFile;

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
      Channels.newOutputStream(out.truncate(length).position(length)).write(batch(changes));
      out.force(true);
      return out.position();
    }
  }

  /** Replaces the file atomically, and returns its length once it is on disk. */
  static long replace(Path file, Map<String, byte[]> entries) throws IOException {
    byte[] bytes = ArrayUtils.addAll(HEADING, batch(entries));
    AtomicFile.writePrivate(file, bytes);
    return bytes.length;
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

  private static byte[] batch(Map<String, byte[]> changes) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var checked = new CheckedOutputStream(bytes, new CRC32());
    var out = new DataOutputStream(checked);
    out.writeInt(changes.size());
    for (Map.Entry<String, byte[]> change : changes.entrySet()) {
      out.writeUTF(change.getKey());
      out.writeInt(change.getValue().length);
      out.write(change.getValue());
    }
    out.writeInt((int) checked.getChecksum().getValue());
    return bytes.toByteArray();
  }
}
