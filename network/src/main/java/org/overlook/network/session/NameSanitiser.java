package org.overlook.network.session;

import java.text.Normalizer;

/** Keeps text from another computer to one harmless line. */
final class NameSanitiser {
  static final int LONGEST = 80;

  private NameSanitiser() {}

  /** The name as the roster shows it. */
  static String check(String typed) {
    String name = oneLine(typed);
    if (name.isEmpty()) {
      throw new IllegalArgumentException("Give your name, so that the instructor knows who joins.");
    }
    if (name.codePointCount(0, name.length()) > LONGEST) {
      throw new IllegalArgumentException(
          "That name is too long. Use at most " + LONGEST + " characters.");
    }
    return name;
  }

  /**
   * Drops characters that control a terminal or reverse nearby text. Letters of every script are
   * kept.
   */
  static String oneLine(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replaceAll("[\\u202a-\\u202e\\u2066-\\u2069]", "")
        .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
        .strip();
  }
}
