package org.overlook.terrain.format.tiff;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DataFormatException;

/**
 * TIFF's LZW. Every string in the table has already been written out, so the table holds only where
 * it starts in the output and how long it is. The 256 single bytes are kept beyond the end of the
 * output, so that nearly every code is decoded the same way, by one eight-byte copy.
 */
final class Lzw {
  private static final int CLEAR = 256;
  private static final int END = 257;
  private static final int FIRST_STRING = 258;
  private static final int TABLE_SIZE = 4096;
  private static final int NARROWEST_CODE = 9;
  private static final int WIDEST_CODE = 12;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  /** How much longer than the output its array must be. */
  static final int SPARE_BYTES = CLEAR + 2 * Long.BYTES;

  private Lzw() {}

  /** Decodes until {@code length} bytes are out or the input ends, and returns how many are. */
  static int decode(byte[] packed, byte[] out, int length) throws DataFormatException {
    byte[] in = Arrays.copyOf(packed, packed.length + Integer.BYTES);
    int[] starts = new int[TABLE_SIZE];
    int[] lengths = new int[TABLE_SIZE];
    for (int code = 0; code < CLEAR; code++) {
      starts[code] = length + Long.BYTES + code;
      lengths[code] = 1;
      out[starts[code]] = (byte) code;
    }
    long lastBit = (long) packed.length * Byte.SIZE;
    long bit = 0;
    int next = FIRST_STRING;
    int width = NARROWEST_CODE;
    int written = 0;
    while (written < length && bit + width <= lastBit) {
      int code = (int) INTS.get(in, (int) (bit >>> 3)) << (bit & 7) >>> (Integer.SIZE - width);
      bit += width;
      if (code == CLEAR) {
        next = FIRST_STRING;
        width = NARROWEST_CODE;
        continue;
      } else if (code == END) {
        break;
      } else if (code >= next) {
        throw new DataFormatException("LZW code " + code + " is not in the table");
      }
      int count = lengths[code];
      copy(out, starts[code], written, Math.min(count, length - written), code == next - 1);
      // The next string is this one and the first byte of whatever follows it.
      if (next < TABLE_SIZE) {
        starts[next] = written;
        lengths[next++] = count + 1;
      }
      written += count;
      if (next == 1 << width && width < WIDEST_CODE) {
        width++;
      }
    }
    return Math.min(written, length);
  }

  /**
   * Copies a string to the output. The newest string's last byte is the first byte of this very
   * copy, so it is set afterwards.
   */
  private static void copy(byte[] out, int from, int to, int count, boolean newest) {
    if (count <= Long.BYTES) {
      LONGS.set(out, to, (long) LONGS.get(out, from));
    } else {
      System.arraycopy(out, from, out, to, count);
    }
    if (newest) {
      out[to + count - 1] = out[from + count - 1];
    }
  }
}
