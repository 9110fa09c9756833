package org.overlook.vrml;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Splits a file into words, strings and brackets. Commas and comments are white space. */
final class VrmlLexer {
  private static final int LONGEST_WORD = 1000;

  private final String name;
  private final byte[] text;
  private int at;

  VrmlLexer(String name, byte[] text, int start) {
    this.name = name;
    this.text = text;
    this.at = start;
  }

  /** The first character of what comes next, or 0 at the end. */
  char peek() {
    boolean comment = false;
    for (; at < text.length; at++) {
      char next = (char) (text[at] & 255);
      comment = next == '#' || (comment && next != '\n' && next != '\r');
      if (!comment && next > ' ' && next != ',') {
        return next;
      }
    }
    return 0;
  }

  boolean take(char bracket) {
    boolean found = peek() == bracket;
    at += found ? 1 : 0;
    return found;
  }

  void expect(char bracket) throws VrmlException {
    if (!take(bracket)) {
      throw error("a " + bracket + " is missing");
    }
  }

  boolean atNumber() {
    return "+-.0123456789".indexOf(peek()) >= 0;
  }

  String word() throws VrmlException {
    char first = peek();
    int start = at;
    while (at < text.length && (text[at] & 255) > ' ' && "{}[],#\"".indexOf(text[at]) < 0) {
      at++;
    }
    if (at == start || at - start > LONGEST_WORD) {
      throw error(at == start ? "a " + first + " is out of place" : "it is not text");
    }
    return new String(text, start, at - start, StandardCharsets.ISO_8859_1);
  }

  float number() throws VrmlException {
    String word = word();
    try {
      float number =
          word.indexOf('x') > 0 || word.indexOf('X') > 0
              ? Long.decode(word).floatValue()
              : Float.parseFloat(word);
      if (Float.isFinite(number)) {
        return number;
      }
      throw error(shown(word) + " is too large a number");
    } catch (NumberFormatException notNumber) {
      throw error(shown(word) + " is not a number");
    }
  }

  /** A backslash escapes only a quote or a backslash, so Windows paths come through as typed. */
  String string() throws VrmlException {
    expect('"');
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (; at < text.length && text[at] != '"'; at++) {
      if (text[at] == '\\' && at + 1 < text.length && "\"\\".indexOf(text[at + 1]) >= 0) {
        at++;
      }
      bytes.write(text[at]);
    }
    expect('"');
    String utf8 = bytes.toString(StandardCharsets.UTF_8);
    return utf8.contains("\uFFFD") ? bytes.toString(StandardCharsets.ISO_8859_1) : utf8;
  }

  /** Where the next thing starts, for {@link #lineAt}. */
  int position() {
    return at;
  }

  VrmlException error(String what) {
    return peek() == 0
        ? new VrmlException(
            name + " ends in mid-air. It was probably cut short: get the file again.")
        : errorAt(at, what);
  }

  VrmlException errorAt(int position, String what) {
    return new VrmlException(
        name
            + " is damaged at line "
            + lineAt(position)
            + ": "
            + what
            + ". Export it again as VRML97.");
  }

  /** A file's own words, made short and printable for a message. */
  static String shown(String words) {
    String start = words.length() > 60 ? words.substring(0, 60) + "…" : words;
    return "“" + start.replaceAll("\\p{C}", "?") + "”";
  }

  private int lineAt(int position) {
    int line = 1;
    for (int i = 0; i < position; i++) {
      boolean loneReturn = text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n');
      line += text[i] == '\n' || loneReturn ? 1 : 0;
    }
    return line;
  }
}
