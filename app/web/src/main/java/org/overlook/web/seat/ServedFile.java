package org.overlook.web.seat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;

/** A file that is ready to send, with a gzipped copy if that is worth having. */
public final class ServedFile {
  private final String contentType;
  private final byte[] bytes;
  private final Optional<byte[]> gzipped;

  /** The array is shared, and must not change. */
  public ServedFile(String contentType, byte[] bytes) {
    this.contentType = contentType;
    this.bytes = bytes;
    boolean packed = contentType.matches("image/(png|jpeg|gif|webp)|(audio|video)/.*");
    gzipped =
        packed
            ? Optional.empty()
            : Optional.of(gzip(bytes)).filter(small -> small.length < bytes.length * 0.9);
  }

  public String contentType() {
    return contentType;
  }

  public byte[] bytes() {
    return bytes;
  }

  public Optional<byte[]> gzipped() {
    return gzipped;
  }

  long memoryBytes() {
    return (long) bytes.length + gzipped.map(small -> small.length).orElse(0);
  }

  private static byte[] gzip(byte[] bytes) {
    ByteArrayOutputStream small = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(small)) {
      out.write(bytes);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return small.toByteArray();
  }
}
