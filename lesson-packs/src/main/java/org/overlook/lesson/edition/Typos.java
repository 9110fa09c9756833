package org.overlook.lesson.edition;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.quiz.Spelling;

/** Tells a mended slip of the keyboard from a change of meaning. */
final class Typos {
  /** One letter changes what a shorter word means: "east" and "last", "pin A" and "pin B". */
  private static final int SHORTEST_WORD = 5;

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s\\h]+");

  private Typos() {}

  /** Whether two texts differ only in case, accents, punctuation, and a slip in each long word. */
  static boolean alike(String one, String other) {
    String folded = Spelling.fold(one);
    if (folded.equals(Spelling.fold(other))) {
      // Options such as "-" and "?" are all punctuation.
      return !folded.isEmpty() || one.strip().equals(other.strip());
    }
    List<String> these = words(one);
    List<String> those = words(other);
    return these.size() == those.size()
        && IntStream.range(0, these.size()).allMatch(i -> isSlip(these.get(i), those.get(i)));
  }

  @SuppressWarnings("deprecation") // Its successor would be one more library.
  static int distance(String one, String other) {
    return StringUtils.getLevenshteinDistance(one, other);
  }

  private static List<String> words(String text) {
    return BETWEEN_WORDS
        .splitAsStream(text)
        .map(Spelling::fold)
        .filter(it -> !it.isEmpty())
        .toList();
  }

  /** One letter added, dropped or changed, or two neighbours swapped. A number is never a slip. */
  private static boolean isSlip(String one, String other) {
    if (one.equals(other)) {
      return true;
    }
    if (Math.max(one.length(), other.length()) < SHORTEST_WORD
        || !StringUtils.isAlpha(one + other)) {
      return false;
    }
    int at = StringUtils.indexOfDifference(one, other);
    // A first letter can turn a word round, as in "symmetric" and "asymmetric".
    return at > 0
        && (distance(one, other) == 1
            || other.equals(
                StringUtils.overlay(
                    one, StringUtils.reverse(StringUtils.mid(one, at, 2)), at, at + 2)));
  }
}
