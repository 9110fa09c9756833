package org.overlook.lesson.marking;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Normalises text, so that spellings which differ only in form compare as equal. */
public final class Spelling {
  private static final Pattern IGNORED =
      Pattern.compile(
          "(?<=\\p{IsLatin}|\\p{IsGreek})\\p{M}+|(?!(?<=\\d)[.,/:]\\d|^-\\d|[%#])[\\p{P}\\p{Z}\\p{C}ʻʼ`]");

  private Spelling() {}

  /** Without case, accents, spaces or punctuation, except that of numbers. */
  public static String fold(String text) {
    String plain =
        Normalizer.normalize(text.strip(), Normalizer.Form.NFKD).toUpperCase(Locale.ROOT);
    return StringUtils.replaceChars(IGNORED.matcher(plain).replaceAll(""), "ØŁĐ,", "OLD.");
  }
}
