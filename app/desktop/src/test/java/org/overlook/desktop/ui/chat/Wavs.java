package org.overlook.desktop.ui.chat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** WAV files of a 440 Hz tone at half of full scale, written byte by byte. */
final class Wavs {
  static final int INTEGER = 1;
  static final int FLOAT = 3;
  static final int MU_LAW = 7;
  private static final short EXTENSIBLE = (short) 0xfffe;

  private Wavs() {}

  static byte[] tone(int tag, int hertz, int bits, int channels, boolean extensible, int seconds) {
    int frameBytes = channels * bits / 8;
    int dataBytes = seconds * hertz * frameBytes;
    ByteBuffer out =
        ByteBuffer.allocate(dataBytes + (extensible ? 80 : 56)).order(ByteOrder.LITTLE_ENDIAN);
    out.put(ascii("RIFF")).putInt(out.capacity() - 8).put(ascii("WAVEJUNK")).putInt(4).putInt(0);
    out.put(ascii("fmt ")).putInt(extensible ? 40 : 16);
    out.putShort(extensible ? EXTENSIBLE : (short) tag).putShort((short) channels).putInt(hertz);
    out.putInt(hertz * frameBytes).putShort((short) frameBytes).putShort((short) bits);
    if (extensible) {
      out.putShort((short) 22).putShort((short) bits).putInt((1 << channels) - 1).putInt(tag);
      out.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
    }
    out.put(ascii("data")).putInt(dataBytes);
    for (int i = 0; i < seconds * hertz * channels; i++) {
      int frame = i / channels;
      put(out, tag, bits, 0.5 * Math.sin(2 * Math.PI * 440 * frame / hertz));
    }
    return out.array();
  }

  private static void put(ByteBuffer out, int tag, int bits, double value) {
    if (tag == FLOAT && bits == 32) {
      out.putFloat((float) value);
    } else if (tag == FLOAT) {
      out.putDouble(value);
    } else if (tag == MU_LAW) {
      long level = Math.round(127 * Math.log1p(255 * Math.abs(value)) / Math.log(256));
      out.put((byte) ~(level | (value < 0 ? 0x80 : 0)));
    } else {
      long whole = Math.round(value * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
      for (int shift = 0; shift < bits; shift += 8) {
        out.put((byte) (whole >> shift));
      }
    }
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
