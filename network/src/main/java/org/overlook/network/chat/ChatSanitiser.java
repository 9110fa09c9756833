package org.overlook.network.chat;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps what people write to one line that cannot disturb the text around it. */
public final class ChatSanitiser {
  private static final Pattern BIDI_CONTROLS = Pattern.compile("[\\u202a-\\u202e\\u2066-\\u2069]");
  private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
  private static final Pattern LONE_SURROGATES = Pattern.compile("\\p{Cs}");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cf}]*");

  /** No script stacks more marks than this on a letter. More would draw over other messages. */
  private static final Pattern STACKED_MARKS = Pattern.compile("(\\p{M}{8})\\p{M}+");

  private ChatSanitiser() {}

  /** Joiners and direction marks stay: emoji, Persian and Hebrew need them. */
  public static String oneLine(String text) {
    String line = LONE_SURROGATES.matcher(text).replaceAll("\ufffd");
    line = BIDI_CONTROLS.matcher(line).replaceAll("");
    line = BREAKS.matcher(line).replaceAll(" ");
    line = STACKED_MARKS.matcher(line).replaceAll("$1");
    return INVISIBLE.matcher(line).matches() ? "" : line.strip();
  }

  /** One spelling for all the ways to type a name: no case, no doubled spaces, one Unicode form. */
  public static String folded(String typed) {
    return Normalizer.normalize(oneLine(typed), Normalizer.Form.NFC)
        .replaceAll("\\p{Z}+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  public static int length(String text) {
    return text.codePointCount(0, text.length());
  }
}
