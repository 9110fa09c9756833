package org.overlook.core.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Text that both the window and the students' page show. A key is in the bundle that its first part
 * names: {@code chat.send} is in {@code chat.properties}.
 */
public final class SharedMessages {
  private static final String FOLDER = "org/overlook/core/text/";
  private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

  private SharedMessages() {}

  public static String of(String key, Object... arguments) {
    String pattern =
        BUNDLES
            .computeIfAbsent(key.split("\\.", 2)[0], name -> bundle(name).orElseThrow())
            .getString(key);
    return arguments.length == 0
        ? pattern
        : new MessageFormat(pattern, Locale.US).format(arguments);
  }

  /** The shared bundle of a name, if there is one. */
  public static Optional<ResourceBundle> bundle(String name) {
    return Optional.ofNullable(
            SharedMessages.class.getResource("/" + FOLDER + name + ".properties"))
        .map(found -> ResourceBundle.getBundle(FOLDER + name, Locale.ROOT));
  }
}
