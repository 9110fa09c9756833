package org.overlook.terrain.format.tiff;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.overlook.terrain.format.input.UnreadableFileException;

/** The TIFF compression methods that {@link FastPixels} decodes. */
enum Compression {
  NONE,
  LZW,
  DEFLATE,
  ZSTD;

  /** The method with a TIFF code; empty for one that is not decoded here. */
  static Optional<Compression> of(long code) {
    return Optional.ofNullable(
        Map.of(1L, NONE, 5L, LZW, 8L, DEFLATE, 32_946L, DEFLATE, 50_000L, ZSTD).get(code));
  }

  /**
   * Decompresses the first {@code length} bytes of a block. The array that is returned may be
   * longer.
   */
  byte[] expand(byte[] packed, int length) throws UnreadableFileException {
    byte[] out = this == NONE ? packed : new byte[this == LZW ? length + Lzw.SPARE_BYTES : length];
    try {
      int written =
          switch (this) {
            case NONE -> packed.length;
            case LZW -> Lzw.decode(packed, out, length);
            case DEFLATE -> inflate(packed, out);

            case ZSTD -> unzstd(packed, out);
          };
      if (written >= length) {
        return out;
      }
      throw new EOFException();
    } catch (DataFormatException | IOException e) {
      throw new UnreadableFileException(
          "is damaged: its heights cannot be decompressed. Get the file again.", e);
    }
  }

  private static int inflate(byte[] packed, byte[] out) throws DataFormatException {
    var inflater = new Inflater();
    try {
      inflater.setInput(packed);
      return inflater.inflate(out);
    } finally {
      inflater.end();
    }
  }

  private static int unzstd(byte[] packed, byte[] out) throws IOException {
    try (var in = new ZstdInputStream(new ByteArrayInputStream(packed))) {
      return in.readNBytes(out, 0, out.length);
    } catch (RuntimeException e) {
      throw new IOException(e);
    }
  }
}
