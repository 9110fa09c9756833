package org.overlook.desktop.ui.kit;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.SystemUtils;
import org.overlook.core.text.SharedMessages;

/**
 * The window's text. A screen with much to say has a bundle of its own in {@code words/}, named
 * after the first part of its keys; the rest is in {@code words.properties}. It also finds the keys
 * of {@link SharedMessages}.
 */
public final class Messages {
  private static final String SHARED = "org/overlook/desktop/ui/words";
  private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

  private Messages() {}

  public static String of(String key, Object... arguments) {
    String pattern = pattern(key, SystemUtils.IS_OS_MAC ? ".mac" : "");
    return arguments.length == 0
        ? pattern
        : new MessageFormat(pattern, Locale.US).format(arguments);
  }

  /** A key may have a variant for one system, such as {@code author.undo.mac}. */
  private static String pattern(String key, String variant) {
    ResourceBundle bundle = BUNDLES.computeIfAbsent(key.split("\\.", 2)[0], Messages::bundle);
    return bundle.getString(bundle.containsKey(key + variant) ? key + variant : key);
  }

  private static ResourceBundle bundle(String screen) {
    String own = SHARED + "/" + screen;
    boolean hasOwn = Messages.class.getResource("/" + own + ".properties") != null;
    return SharedMessages.bundle(screen)
        .orElseGet(() -> ResourceBundle.getBundle(hasOwn ? own : SHARED, Locale.ROOT));
  }
}
