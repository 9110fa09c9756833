package org.overlook.terrain.files;

import java.util.regex.Pattern;

/** Makes safe file names from text that anybody may have typed. */
public final class FileNames {
  private static final int MOST_CHARACTERS = 50;
  private static final Pattern DEVICES = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d|");

  private FileNames() {}

  /** Letters and digits of any script, with hyphens between: a name that every system allows. */
  public static String of(String text) {
    String words = text.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip();
    int end =
        words.offsetByCodePoints(
            0, Math.min(MOST_CHARACTERS, words.codePointCount(0, words.length())));
    String name = words.substring(0, end).strip().replace(' ', '-');
    return DEVICES.matcher(name).matches() ? "overlook-" + name : name;
  }
}
