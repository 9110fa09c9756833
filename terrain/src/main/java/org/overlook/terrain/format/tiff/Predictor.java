package org.overlook.terrain.format.tiff;

import java.nio.ByteBuffer;
import org.overlook.terrain.format.input.UnreadableFileException;

/** What was done to each row of a TIFF's block to make it compress better. */
enum Predictor {
  NONE,
  /** Each value is stored as its difference from the one to its left. */
  HORIZONTAL,
  /** The values' bytes are sorted by significance, and each byte is stored as a difference. */
  FLOATING_POINT;

  static Predictor of(long code) throws UnreadableFileException {
    return switch ((int) code) {
      case 1 -> NONE;
      case 2 -> HORIZONTAL;
      case 3 -> FLOATING_POINT;
      default -> throw UnreadableFileException.unsupported("uses TIFF predictor " + code);
    };
  }

  /** Restores the plain values of one row. It may overwrite {@code row}. */
  ByteBuffer undo(ByteBuffer row, int valueBytes) {
    return switch (this) {
      case NONE -> row;
      case HORIZONTAL -> addUp(row, valueBytes);
      case FLOATING_POINT -> regroup(row, valueBytes);
    };
  }

  private static ByteBuffer addUp(ByteBuffer row, int stride) {
    for (int at = stride; at < row.limit(); at += stride) {
      switch (stride) {
        case 1 -> row.put(at, (byte) (row.get(at) + row.get(at - stride)));
        case 2 -> row.putShort(at, (short) (row.getShort(at) + row.getShort(at - stride)));
        case 4 -> row.putInt(at, row.getInt(at) + row.getInt(at - stride));
        default -> row.putLong(at, row.getLong(at) + row.getLong(at - stride));
      }
    }
    return row;
  }

  /** The result is big-endian, whatever the file's byte order. */
  private static ByteBuffer regroup(ByteBuffer row, int valueBytes) {
    byte[] stored = row.array();
    byte[] plain = new byte[row.limit()];
    int from = row.arrayOffset();
    byte sum = 0;
    for (int significance = 0; significance < valueBytes; significance++) {
      for (int to = significance; to < plain.length; to += valueBytes) {
        sum += stored[from++];
        plain[to] = sum;
      }
    }
    return ByteBuffer.wrap(plain);
  }
}
