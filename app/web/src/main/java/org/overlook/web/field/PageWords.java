package org.overlook.web.field;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.core.text.SharedMessages;

/** Labels for a page's controls, from the bundles that the window reads too. */
public final class PageWords {
  private PageWords() {}

  /** The words for some keys, by their keys. */
  public static Map<String, String> of(String... keys) {
    return Stream.of(keys).collect(Collectors.toUnmodifiableMap(key -> key, SharedMessages::of));
  }
}
