package org.overlook.desktop.ui.world;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.overlook.core.world.boulders.BoulderField;
import org.overlook.core.world.boulders.BoulderMaster;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.MapPoint;

/** Drops boulders where the ground is clicked, or in the middle of the view. */
final class BoulderCard extends VBox {
  private static final int HEAP = 10;

  private final Viewport viewport;
  private final BoulderMaster boulderMaster;
  private final ObservableValue<Boolean> ownsTerrain;
  private final CheckBox heap = new CheckBox(Messages.of("boulder.heap", HEAP));
  private final Label count = label("", "hint");

  BoulderCard(
      Viewport viewport, ObservableValue<Boolean> ownsTerrain, ObservableValue<Boolean> inClass) {
    this.viewport = viewport;
    this.boulderMaster = viewport.session().ownWorld().boulderMaster();
    this.ownsTerrain = ownsTerrain;
    CheckBox students = new CheckBox(Messages.of("boulder.students"));
    students.setId("boulder-students");
    students
        .selectedProperty()
        .addListener((changed, was, on) -> boulderMaster.letStudentsDrop(on, System.nanoTime()));
    styled(this, "floating", "tool-card")
        .getChildren()
        .addAll(
            paragraph(Messages.of("boulder.how"), Styles.TEXT_BOLD),
            shownWhile(ownsTerrain, styled(new VBox(heap, shownWhile(inClass, students)), "stack")),
            row(
                wide(button("boulder.middle", () -> viewport.lookedAt().ifPresent(this::drop))),
                shownWhile(
                    ownsTerrain,
                    button("boulder.clear", () -> boulderMaster.clear(System.nanoTime())))),
            count);
  }

  void drop(MapPoint point) {
    if (ownsTerrain.getValue() && heap.isSelected()) {
      boulderMaster.drop(point, HEAP, System.nanoTime());
    } else {
      viewport.session().world().drop(point, System.nanoTime());
    }
  }

  void show(int boulders) {
    count.setText(Messages.of("boulder.count", boulders, BoulderField.MOST_BOULDERS));
  }
}
