package org.overlook.lesson.model;

import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The ids that a lesson, a question and an option have when their author gave them none. Each is
 * made from the wording, so it lasts only until that changes. Hand-ins and results hold them.
 */
public final class DefaultIds {
  private DefaultIds() {}

  /** An id that nothing has had before. */
  public static String fresh() {
    return UUID.randomUUID().toString().substring(0, 8);
  }

  public static String ofTitle(String title) {
    return "l-" + hash(title);
  }

  /** The second question with the same prompt has "-2" after this, and so on. */
  public static String ofPrompt(String prompt) {
    return "q-" + hash(prompt);
  }

  static String ofOption(String text) {
    return "o-" + hash(text);
  }

  /** Whether a question's id was made from a prompt: its present one, or an earlier one. */
  public static boolean isFromPrompt(String id) {
    return id.matches("q-\\p{XDigit}{8}(-\\d+)?");
  }

  /** Whether an option's id was made by Overlook, and not written by its author. */
  public static boolean isMadeUp(String optionId) {
    return optionId.matches("(o-)?\\p{XDigit}{8}");
  }

  private static String hash(String wording) {
    return DigestUtils.sha256Hex(StringUtils.normalizeSpace(wording)).substring(0, 8);
  }
}
