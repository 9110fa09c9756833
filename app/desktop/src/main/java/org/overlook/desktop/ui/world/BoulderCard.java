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
import org.overlook.core.world.boulders.Field;
import org.overlook.core.world.boulders.Quarry;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.MapPoint;

/** Drops boulders where the ground is clicked, or in the middle of the view. */
final class BoulderCard extends VBox {
  private static final int HEAP = 10;

  private final Viewport viewport;
  private final Quarry quarry;
  private final ObservableValue<Boolean> master;
  private final CheckBox heap = new CheckBox(Words.of("boulder.heap", HEAP));
  private final Label count = label("", "hint");

  BoulderCard(
      Viewport viewport, ObservableValue<Boolean> master, ObservableValue<Boolean> inClass) {
    this.viewport = viewport;
    this.quarry = viewport.session().ownWorld().quarry();
    this.master = master;
    CheckBox students = new CheckBox(Words.of("boulder.students"));
    students.setId("boulder-students");
    students
        .selectedProperty()
        .addListener((changed, was, on) -> quarry.letStudentsDrop(on, System.nanoTime()));
    styled(this, "floating", "tool-card")
        .getChildren()
        .addAll(
            paragraph(Words.of("boulder.how"), Styles.TEXT_BOLD),
            shownWhile(master, styled(new VBox(heap, shownWhile(inClass, students)), "stack")),
            row(
                wide(button("boulder.middle", () -> viewport.lookedAt().ifPresent(this::drop))),
                shownWhile(master, button("boulder.clear", () -> quarry.clear(System.nanoTime())))),
            count);
  }

  void drop(MapPoint point) {
    if (master.getValue() && heap.isSelected()) {
      quarry.drop(point, HEAP, System.nanoTime());
    } else {
      viewport.session().world().drop(point, System.nanoTime());
    }
  }

  void show(int boulders) {
    count.setText(Words.of("boulder.count", boulders, Field.MOST_BOULDERS));
  }
}
