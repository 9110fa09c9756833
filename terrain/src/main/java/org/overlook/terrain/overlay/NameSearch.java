package org.overlook.terrain.overlay;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds labels by name, whatever the case, accents and punctuation. Immutable. */
public final class NameSearch {
  private static final Map<String, String> ABBREVIATIONS =
      Map.of("mt", "mount", "mtn", "mountain", "st", "saint", "ft", "fort", "pk", "peak");

  /** Accents, apostrophes and the Hawaiian ʻokina, which are dropped without splitting a word. */
  private static final Pattern SILENT = Pattern.compile("[\\p{M}'`´‘’ʻʼ]");

  private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** How well a name matches a query, the best first. */
  private enum Match {
    WHOLE,
    START,
    WORDS,
    WITHIN,
    NONE
  }

  /**
   * The words of a name with a space before each, as written and with abbreviations spelled out.
   */
  private record Key(String written, String spelled) {
    static Key of(String name) {
      String bare =
          SILENT.matcher(StringUtils.stripAccents(name)).replaceAll("").toLowerCase(Locale.ROOT);
      bare = bare.replace("ß", "ss").replace("æ", "ae").replace("œ", "oe").replace('ø', 'o');
      List<String> words = GAPS.splitAsStream(bare).filter(word -> !word.isEmpty()).toList();
      return new Key(
          " " + String.join(" ", words),
          " "
              + String.join(
                  " ",
                  words.stream().map(word -> ABBREVIATIONS.getOrDefault(word, word)).toList()));
    }
  }

  private record Entry(OverlayLabel label, Key key) {}

  private record Hit(OverlayLabel label, Match match) {}

  private final List<Entry> entries;

  /** Matches of equal quality and rank keep the order of these labels. */
  public NameSearch(List<OverlayLabel> labels) {
    entries = labels.stream().map(label -> new Entry(label, Key.of(label.name()))).toList();
  }

  /** The best matches first; none for a blank query. */
  public List<OverlayLabel> find(String query, int most) {
    Key key = Key.of(StringUtils.left(query, OverlayLimits.LONGEST_NAME));
    if (key.written().isBlank()) {
      return List.of();
    }
    Function<String, Match> written = matcher(key.written());
    Function<String, Match> spelled = matcher(key.spelled());
    return entries.stream()
        .map(
            each ->
                new Hit(
                    each.label(),
                    ObjectUtils.min(
                        written.apply(each.key().written()), spelled.apply(each.key().spelled()))))
        .filter(hit -> hit.match() != Match.NONE)
        .sorted(Comparator.comparing(Hit::match).thenComparingInt(hit -> hit.label().rank()))
        .limit(most)
        .map(Hit::label)
        .toList();
  }

  private static Function<String, Match> matcher(String query) {
    List<String> starts = List.of(query.split("(?= )", -1));
    String joined = query.replace(" ", "");
    String mount = " mount" + query;
    return name -> {
      if (name.equals(query) || name.equals(mount)) {
        return Match.WHOLE;
      } else if (name.startsWith(query) || name.startsWith(mount)) {
        return Match.START;
      } else if (starts.stream().allMatch(name::contains)) {
        return Match.WORDS;
      }
      return name.replace(" ", "").contains(joined) ? Match.WITHIN : Match.NONE;
    };
  }
}
