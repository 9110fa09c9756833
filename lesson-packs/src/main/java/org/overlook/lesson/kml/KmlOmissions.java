package org.overlook.lesson.kml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Counts what an import or an export leaves out or changes. */
final class KmlOmissions {
  private static final int MOST_NAMED = 3;

  private final Map<String, List<String>> names = new LinkedHashMap<>();

  /**
   * @param what a heading in the plural, such as "Left out, sound cues"
   * @param name of this one, or empty
   */
  void add(String what, String name) {
    names.computeIfAbsent(what, it -> new ArrayList<>()).add(name);
  }

  List<String> sentences() {
    return names.entrySet().stream().map(it -> sentence(it.getKey(), it.getValue())).toList();
  }

  private static String sentence(String what, List<String> all) {
    List<String> named =
        all.stream()
            .filter(it -> !it.isBlank())
            .distinct()
            .limit(MOST_NAMED)
            .map(it -> '"' + StringUtils.abbreviate(StringUtils.normalizeSpace(it), 40) + '"')
            .toList();
    String examples =
        (named.size() < all.size() ? " (such as " : " (") + String.join(", ", named) + ")";
    return what + ": " + all.size() + (named.isEmpty() ? "" : examples) + ".";
  }
}
