package org.overlook.terrain.geo;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as people type them: 1,200 or 1 200, and 365.8 or 365,8. */
public final class Numerals {
  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
  private static final Pattern POINT_GROUPS =
      Pattern.compile("[+-]?[1-9]\\d{0,2}((\\.\\d{3})+,\\d*|(\\.\\d{3}){2,})");
  private static final Pattern PLAIN =
      Pattern.compile("[+-]?(\\d{1,18}\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");

  private Numerals() {}

  /**
   * Parses a number. A lone comma before three digits marks thousands, and a lone point never does.
   */
  public static OptionalDouble read(String text) {
    String bare = text.replaceAll("(?<=\\d)[\\h'’](?=\\d{3})", "").replace('−', '-').strip();
    if (COMMA_GROUPS.matcher(bare).matches()) {
      bare = bare.replace(",", "");
    } else if (POINT_GROUPS.matcher(bare).matches()) {
      bare = bare.replace(".", "");
    }
    bare = bare.replace(',', '.');
    return PLAIN.matcher(bare).matches()
        ? OptionalDouble.of(Double.parseDouble(bare))
        : OptionalDouble.empty();
  }
}
