package org.overlook.terrain.format.esri;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.UnreadableFileException;

/** Reads the values of an ASCII grid, however they are spread over lines. */
final class GridScanner {
  private static final int LONGEST_VALUE = 400;
  private static final int LONGEST_GAP = 1 << 20;
  private static final int MOST_EXACT_DIGITS = 15;
  private static final double[] TENS =
      IntStream.rangeClosed(0, MOST_EXACT_DIGITS).mapToDouble(n -> Math.pow(10, n)).toArray();
  private static final Pattern VOID_WORD =
      Pattern.compile("(?i)[-+]?(nan|na|null|none|nodata|inf|infinity|\\*|1\\.#\\w+)");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** What a comma is among the values. */
  enum Comma {
    SEPARATOR,
    DECIMAL,
    /** The header has decimal points, so "1,234" may be either of two numbers. */
    DECIMAL_UNLESS_THOUSANDS
  }

  private final Reader in;
  private final Comma comma;
  private final char[] buffer = new char[1 << 15];
  private final char[] word = new char[LONGEST_VALUE];
  private int length;
  private int at;
  private int end;
  private long line = 1;

  GridScanner(Reader in, int headerLength, Comma comma) throws IOException {
    this.in = in;
    this.comma = comma;
    for (int i = 0; i < headerLength && peek() >= 0; i++) {
      line += buffer[at++] == '\n' ? 1 : 0;
    }
  }

  static boolean isVoidWord(String text) {
    return VOID_WORD.matcher(text).matches();
  }

  /** Moves to the next value; false at the end of the file. */
  boolean advance() throws IOException {
    int next = peek();
    for (int gap = 0; next >= 0 && isSeparator(next); next = peek()) {
      if (++gap > LONGEST_GAP) {
        throw UnreadableFileException.damaged("it is blank where its heights should be");
      }
      line += next == '\n' ? 1 : 0;
      at++;
    }
    for (length = 0; next >= 0 && !isSeparator(next); next = peek()) {
      if (length == LONGEST_VALUE) {
        throw notANumber();
      }
      word[length++] = buffer[at++];
    }
    return length > 0;
  }

  boolean isNumber() {
    return NUMBER.matcher(plain()).matches();
  }

  /**
   * The current value. Plain decimals, which nearly all values are, are converted without making a
   * string.
   */
  float value() throws UnreadableFileException {
    boolean negative = word[0] == '-';
    long mantissa = 0;
    int digits = 0;
    int point = -1;
    int i = negative ? 1 : 0;
    for (; i < length; i++) {
      char next = word[i];
      if (next >= '0' && next <= '9' && digits < MOST_EXACT_DIGITS) {
        mantissa = mantissa * 10 + (next - '0');
        digits++;
      } else if (next == '.' && point < 0) {
        point = digits;
      } else if (next < '0' || next > '9' || point < 0 || mantissa < Integer.MAX_VALUE) {
        return unusualValue();
      }
    }
    if (digits == 0) {
      return unusualValue();
    }
    double value = point < 0 ? (double) mantissa : mantissa / TENS[digits - point];
    return (float) (negative ? -value : value);
  }

  private float unusualValue() throws UnreadableFileException {
    String text = new String(word, 0, length);
    if (comma == Comma.DECIMAL_UNLESS_THOUSANDS && text.matches("-?[1-9]\\d{0,2},\\d{3}")) {
      throw new UnreadableFileException(
          "has \""
              + text
              + "\" on line "
              + line
              + ", where the comma may mark decimals or thousands. Save it with decimal points and"
              + " no thousands separators.");
    }
    if (isNumber()) {
      return (float) Double.parseDouble(plain());
    }
    if (isVoidWord(text)) {
      return Float.NaN;
    }
    throw notANumber();
  }

  private String plain() {
    return new String(word, 0, length).replace(',', '.').replace('\u2212', '-');
  }

  private UnreadableFileException notANumber() {
    String text = StringUtils.abbreviate(new String(word, 0, length), 30);
    return new UnreadableFileException(
        "has \"" + text + "\" on line " + line + ", where a height should be. Make it a number.");
  }

  private boolean isSeparator(int character) {
    return character <= ' '
        || character == ';'
        || character == '"'
        || character == '\u00a0'
        || (character == ',' && comma == Comma.SEPARATOR);
  }

  private int peek() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, in.read(buffer));
    }
    return at == end ? -1 : buffer[at];
  }
}
