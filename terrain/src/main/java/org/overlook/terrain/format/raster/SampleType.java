package org.overlook.terrain.format.raster;

import java.nio.ByteBuffer;
import org.overlook.terrain.format.input.UnreadableFileException;

/** How one value is stored. */
public enum SampleType {
  UINT8(1),
  INT8(1),
  UINT16(2),
  INT16(2),
  UINT32(4),
  INT32(4),
  INT64(8),
  FLOAT32(4),
  FLOAT64(8);

  private final int bytes;

  SampleType(int bytes) {
    this.bytes = bytes;
  }

  public static SampleType of(long bits, boolean signed, boolean floating)
      throws UnreadableFileException {
    if (floating && (bits == 32 || bits == 64)) {
      return bits == 32 ? FLOAT32 : FLOAT64;
    } else if (!floating && bits == 8) {
      return signed ? INT8 : UINT8;
    } else if (!floating && bits == 16) {
      return signed ? INT16 : UINT16;
    } else if (!floating && bits == 32) {
      return signed ? INT32 : UINT32;
    } else if (!floating && bits == 64) {
      return INT64;
    }
    throw UnreadableFileException.unsupported("stores " + bits + "-bit values");
  }

  public int bytes() {
    return bytes;
  }

  /** Whether so many bands of this type are a photograph's or a satellite's. */
  public boolean isColour(long bands) {
    return bands >= 3 && (bytes == 1 || this == UINT16);
  }

  /** Converts {@code count} values that start at byte {@code from} and lie {@code stride} apart. */
  public void decode(ByteBuffer source, int from, int stride, float[] into, int at, int count) {
    if (this == FLOAT32 && stride == bytes) {
      source.slice(from, count * bytes).order(source.order()).asFloatBuffer().get(into, at, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      into[at + i] = get(source, from + i * stride);
    }
  }

  private float get(ByteBuffer source, int index) {
    return switch (this) {
      case UINT8 -> Byte.toUnsignedInt(source.get(index));
      case INT8 -> source.get(index);
      case UINT16 -> source.getChar(index);
      case INT16 -> source.getShort(index);
      case UINT32 -> (float) Integer.toUnsignedLong(source.getInt(index));
      case INT32 -> (float) source.getInt(index);
      case INT64 -> (float) source.getLong(index);
      case FLOAT32 -> source.getFloat(index);
      case FLOAT64 -> (float) source.getDouble(index);
    };
  }
}
