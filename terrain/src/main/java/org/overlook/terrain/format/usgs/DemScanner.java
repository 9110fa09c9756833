package org.overlook.terrain.format.usgs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.overlook.terrain.format.input.UnreadableFileException;

/**
 * Reads the numbers of a DEM's profiles. They are six characters wide and may touch, in records of
 * 1,024 bytes or in lines, so neither columns nor spaces alone tell them apart.
 */
final class DemScanner {
  private static final int INTEGER_WIDTH = 6;
  private static final int REAL_WIDTH = 24;
  private static final int LONGEST_GAP = 1 << 16;
  private static final long SEVEN_BYTES = 0x00ff_ffff_ffff_ffffL;
  private static final long BLANKS = 0x0020_2020_2020_2020L;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int[] values = new int[0];
  private long bufferStart;
  private int at;
  private int end;

  DemScanner(InputStream in) {
    this.in = in;
  }

  long position() {
    return bufferStart + at;
  }

  void skipTo(long position) throws IOException {
    while (position() < position && peek() >= 0) {
      at += (int) Math.min(end - at, position - position());
    }
  }

  /** The next whole numbers, at the start of an array that the next call may use again. */
  int[] nextInts(int count) throws IOException {
    values = count <= values.length ? values : new int[2 * count];
    for (int i = tidyInts(0, count); i < count; i = tidyInts(i + 1, count)) {
      values[i] = nextInt();
    }
    return values;
  }

  /**
   * The fast path, for nearly all of a file: takes fields of one to five blanks, then only digits,
   * then a blank. It works on a field's eight bytes at once. Returns the index that it stopped at.
   */
  private int tidyInts(int from, int count) {
    int i = from;
    int next = at;
    for (; i < count && next + Long.BYTES <= end; i++, next += INTEGER_WIDTH) {
      long bytes = (long) LONGS.get(buffer, next);
      // A digit has bit 4 set and a blank has not, so this is 0xff for each digit, 0 for each
      // blank.
      long digits = ((bytes >>> 4) & 0x0000_0101_0101_0100L) * 0xff;
      long nibbles = bytes & digits & 0x0f0f_0f0f_0f0f_0f0fL;
      boolean tidy =
          (bytes & SEVEN_BYTES) == (BLANKS | nibbles | (digits & 0x1010_1010_1010_1010L))
              && digits + Long.lowestOneBit(digits) == 1L << 48
              && ((nibbles + 0x0606_0606_0606_0606L) & 0x1010_1010_1010_1010L) == 0;
      if (!tidy) {
        break;
      }
      long pairs = (nibbles * 10 + (nibbles >>> 8)) & 0x00ff_00ff_00ffL;
      values[i] = (int) ((pairs & 0xff) * 10_000 + ((pairs >>> 16) & 0xff) * 100 + (pairs >>> 32));
    }
    at = next;
    return i;
  }

  /**
   * The next whole number.
   *
   * @throws EOFException if the file ends first
   */
  int nextInt() throws IOException {
    int blanks = skipBlanks();
    // A positive number fills its field only with six digits, and then touches the one before.
    int width = blanks > 0 && blanks < INTEGER_WIDTH ? INTEGER_WIDTH - blanks : INTEGER_WIDTH;
    int next = peek();
    boolean negative = next == '-';
    if (negative || next == '+') {
      at++;
      next = peek();
    }
    if (next < 0) {
      throw new EOFException();
    }
    if (!isDigit(next)) {
      throw UnreadableFileException.damaged("byte " + position() + " should be part of a number");
    }
    int value = 0;
    int digits = 0;
    do {
      value = value * 10 + (next - '0');
      at++;
      next = peek();
      digits++;
    } while (isDigit(next) && digits < INTEGER_WIDTH && !(digits == width && sixDigitsFollow()));
    return negative ? -value : value;
  }

  private boolean sixDigitsFollow() throws IOException {
    refillIfFewerThan(INTEGER_WIDTH);
    for (int i = 0; i < INTEGER_WIDTH; i++) {
      if (at + i >= end || !isDigit(buffer[at + i])) {
        return false;
      }
    }
    return true;
  }

  double nextReal() throws IOException {
    return DemHeader.real(nextField());
  }

  /** The text of a real number, which ends at a blank, at another's sign or after a full field. */
  String nextField() throws IOException {
    skipBlanks();
    var field = new StringBuilder(REAL_WIDTH);
    boolean signMayFollow = true;
    for (int next = peek(); next > ' ' && field.length() < REAL_WIDTH; next = peek()) {
      if (next == '-' && !signMayFollow) {
        break;
      }
      signMayFollow = Character.isLetter(next);
      field.append((char) next);
      at++;
      if (endsExponent(field) && sixDigitsFollow()) {
        break;
      }
    }
    if (peek() < 0) {
      throw new EOFException();
    }
    return field.toString();
  }

  private static boolean endsExponent(CharSequence field) {
    int sign = field.length() - 3;
    return sign > 0 && (field.charAt(sign) == '+' || field.charAt(sign) == '-');
  }

  private int skipBlanks() throws IOException {
    int blanks = 0;
    for (int next = peek(); next <= ' '; next = peek()) {
      if (next < 0) {
        throw new EOFException();
      }
      if (++blanks > LONGEST_GAP) {
        throw UnreadableFileException.damaged("it is blank where its heights should be");
      }
      at++;
    }
    return blanks;
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  private int peek() throws IOException {
    if (at == end) {
      refillIfFewerThan(1);
      if (at == end) {
        return -1;
      }
    }
    return buffer[at] & 0xff;
  }

  private void refillIfFewerThan(int count) throws IOException {
    if (end - at < count) {
      System.arraycopy(buffer, at, buffer, 0, end - at);
      bufferStart += at;
      end -= at;
      at = 0;
      end += in.readNBytes(buffer, end, buffer.length - end);
    }
  }
}
