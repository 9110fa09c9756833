package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.core.field.map.Outlook;
import org.overlook.desktop.ui.kit.Units;
import org.overlook.desktop.ui.kit.Words;

/** A bar of a round length on the ground, beside the arrow that points north. */
final class ScaleBar extends HBox {
  private static final double LONGEST_PIXELS = 130;

  private final Region bar = styled(new Region(), "bar");
  private final Label length = label("");

  ScaleBar() {
    Node north =
        styled(new VBox(label(Words.of("compass.north")), styled(new Region(), "arrow")), "north");
    styled(this, "floating", "scale-bar")
        .getChildren()
        .addAll(styled(new VBox(length, bar), "length"), north);
    bar.setMaxWidth(USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMouseTransparent(true);
  }

  void show(Outlook outlook, Units units) {
    double metres = units.roundDistance(LONGEST_PIXELS * outlook.metresPerPixel());
    bar.setPrefWidth(Math.rint(metres / outlook.metresPerPixel()));
    length.setText(units.distance(metres).replace(".0 ", " "));
  }
}
