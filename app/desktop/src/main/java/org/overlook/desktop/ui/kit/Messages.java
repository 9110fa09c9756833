package org.overlook.desktop.ui.kit;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The window's text. A screen with much to say has a bundle of its own in {@code words/}, named
 * after the first part of its keys; the rest is in {@code words.properties}.
 */
public final class Messages {
  private static final String SHARED = "org/overlook/desktop/ui/words";
  private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

  private Messages() {}

  public static String of(String key, Object... arguments) {
    String pattern =
        BUNDLES.computeIfAbsent(key.split("\\.", 2)[0], Messages::bundle).getString(key);
    return arguments.length == 0
        ? pattern
        : new MessageFormat(pattern, Locale.US).format(arguments);
  }

  private static ResourceBundle bundle(String screen) {
    String own = SHARED + "/" + screen;
    boolean hasOwn = Messages.class.getResource("/" + own + ".properties") != null;
    return ResourceBundle.getBundle(hasOwn ? own : SHARED, Locale.ROOT);
  }
}
