package org.overlook.desktop.ui.kit;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;

/**
 * Loads the fonts that the style sheets name. They ship with Overlook, so that layouts are the same
 * everywhere.
 */
public final class Fonts {
  /** The same files that worksheets are set in. */
  private static final String FOLDER = "/net/sf/jasperreports/fonts/dejavu/";

  private static final List<String> FACES =
      List.of("Sans", "Sans-Bold", "Sans-Oblique", "Sans-BoldOblique", "SansMono-Bold");

  private Fonts() {}

  /** Call it before a window shows. */
  public static void load() {
    for (String face : FACES) {
      URL file =
          Objects.requireNonNull(Fonts.class.getResource(FOLDER + "DejaVu" + face + ".ttf"), face);
      Font.loadFont(file.toExternalForm(), 0);
    }
  }
}
