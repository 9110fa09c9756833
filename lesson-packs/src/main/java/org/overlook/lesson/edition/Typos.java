package org.overlook.lesson.edition;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.marking.Spelling;

/** Tells a corrected typo from a change of meaning. */
final class Typos {
  /**
   * Shorter words must match exactly, since one letter changes their meaning: "east" and "last",
   * "pin A" and "pin B".
   */
  private static final int SHORTEST_WORD = 5;

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s\\h]+");

  /** A number with its sign and its point, or a sign of comparison. */
  private static final Pattern FIGURE =
      Pattern.compile("(?<![\\p{L}\\d])[-−](?=\\d)|\\d+(\\.\\d+)?|[<>≤≥]");

  private static final int SHORTEST_TELLING_WORD = 4;

  private Typos() {}

  /** Whether two texts differ only in case, accents, punctuation, and a typo in each long word. */
  static boolean alike(String one, String other) {
    if (!figures(one).equals(figures(other))) {
      return false;
    }
    String folded = Spelling.fold(one);
    if (folded.equals(Spelling.fold(other))) {
      // Options such as "-" and "?" are all punctuation.
      return !folded.isEmpty() || one.strip().equals(other.strip());
    }
    List<String> these = words(one);
    List<String> those = words(other);
    return these.size() == those.size()
        && IntStream.range(0, these.size()).allMatch(i -> isTypo(these.get(i), those.get(i)));
  }

  // Its replacement is in commons-text, which would be one more dependency.
  @SuppressWarnings("deprecation")
  static int distance(String one, String other) {
    return StringUtils.getLevenshteinDistance(one, other);
  }

  /**
   * How many words two texts have in common, allowing for typos, and not counting the likes of
   * "the".
   */
  static long wordsInCommon(String one, String other) {
    List<String> those = words(other);
    return words(one).stream()
        .filter(
            it ->
                it.length() >= SHORTEST_TELLING_WORD
                    && !it.matches("what|which|where|does|this|that|from|with")
                    && those.stream().anyMatch(word -> isTypo(it, word)))
        .count();
  }

  private static List<String> figures(String text) {
    return FIGURE
        .matcher(text.replaceAll("(?<=\\d),(?=\\d{3})", ""))
        .results()
        .map(it -> it.group().replace('−', '-'))
        .toList();
  }

  private static List<String> words(String text) {
    return BETWEEN_WORDS
        .splitAsStream(text)
        .map(Spelling::fold)
        .filter(it -> !it.isEmpty())
        .toList();
  }

  /**
   * Whether two words are equal but for one letter added, dropped or changed, or two neighbours
   * swapped. Numbers must be equal.
   */
  private static boolean isTypo(String one, String other) {
    if (one.equals(other)) {
      return true;
    }
    if (Math.max(one.length(), other.length()) < SHORTEST_WORD
        || !StringUtils.isAlpha(one + other)) {
      return false;
    }
    int at = StringUtils.indexOfDifference(one, other);
    // A first letter can reverse the meaning, as in "symmetric" and "asymmetric".
    return at > 0
        && (distance(one, other) == 1
            || other.equals(
                StringUtils.overlay(
                    one, StringUtils.reverse(StringUtils.mid(one, at, 2)), at, at + 2)));
  }
}
