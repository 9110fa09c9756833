package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.core.field.Units;
import org.overlook.core.field.map.MapExtent;
import org.overlook.desktop.ui.kit.Messages;

/** A bar of a round length on the ground, beside the arrow that points north. */
final class ScaleBar extends HBox {
  private static final double LONGEST_PIXELS = 130;

  private final Region bar = styled(new Region(), "bar");
  private final Label length = label("");

  ScaleBar() {
    Node north =
        styled(
            new VBox(label(Messages.of("compass.north")), styled(new Region(), "arrow")), "north");
    styled(this, "floating", "scale-bar")
        .getChildren()
        .addAll(styled(new VBox(length, bar), "length"), north);
    bar.setMaxWidth(USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMouseTransparent(true);
  }

  void show(MapExtent mapExtent, Units units) {
    double metres = units.roundDistance(LONGEST_PIXELS * mapExtent.metresPerPixel());
    bar.setPrefWidth(Math.rint(metres / mapExtent.metresPerPixel()));
    length.setText(units.distance(metres).replace(".0 ", " "));
  }
}
