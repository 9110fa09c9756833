package org.overlook.desktop.ui.terrain;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.overlook.core.field.Units;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.map.MapPicture;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.grid.Terrain;

/** A map on which to pick a part of the terrain, by dragging or with the arrow keys. */
final class AreaSheet {
  private static final int MAP_PIXELS = 380;
  private static final double STEP_PIXELS = 8;
  private static final double SMALLEST_PIXELS = 4;

  private final Jobs jobs;
  private final Sheets sheets;
  private final Preferences preferences;
  private final Landscape landscape;
  private final Consumer<ReadArea.Fractions> picked;
  private final Rectangle box = styled(new Rectangle(), "picked");
  private final Label size = label("", Styles.TEXT_BOLD);
  private final ImageView map = new ImageView();
  private Point2D pressedAt = Point2D.ZERO;

  AreaSheet(
      Jobs jobs,
      Sheets sheets,
      Preferences preferences,
      Landscape landscape,
      Consumer<ReadArea.Fractions> picked) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.preferences = preferences;
    this.landscape = landscape;
    this.picked = picked;
  }

  void show() {
    jobs.quietly(() -> MapPicture.of(landscape, MAP_PIXELS), this::showOver);
  }

  private void showOver(Image picture) {
    map.setImage(picture);
    Pane pane = styled(new Pane(map, box), "area-map");
    pane.setId("area-map");
    pane.setFocusTraversable(true);
    pane.setAccessibleText(Messages.of("area.text"));
    pane.setOnMousePressed(press -> pressedAt = new Point2D(press.getX(), press.getY()));
    pane.setOnMouseDragged(
        drag -> span(pressedAt.getX(), pressedAt.getY(), drag.getX(), drag.getY()));
    pane.setOnKeyPressed(this::nudge);
    span(width() / 3, height() / 3, 2 * width() / 3, 2 * height() / 3);
    sheets.show(
        Messages.of("area.title"),
        styled(
            new VBox(paragraph(Messages.of("area.text")), new StackPane(new Group(pane)), size),
            "sheet-body"),
        sheets.cancelButton(),
        button("area.open", () -> picked.accept(fractions()), Styles.ACCENT));
    Platform.runLater(pane::requestFocus);
  }

  private void nudge(KeyEvent key) {
    Point2D step =
        switch (key.getCode()) {
          case LEFT -> new Point2D(-STEP_PIXELS, 0);
          case RIGHT -> new Point2D(STEP_PIXELS, 0);
          case UP -> new Point2D(0, -STEP_PIXELS);
          case DOWN -> new Point2D(0, STEP_PIXELS);
          default -> Point2D.ZERO;
        };
    if (key.getCode().isArrowKey()) {
      Point2D corner = new Point2D(box.getX(), box.getY());
      Point2D from = key.isShiftDown() ? corner : corner.add(step);
      Point2D to = corner.add(box.getWidth(), box.getHeight()).add(step);
      span(from.getX(), from.getY(), to.getX(), to.getY());
      key.consume();
    }
  }

  private void span(double x1, double y1, double x2, double y2) {
    box.setX(Math.max(0, Math.min(width() - SMALLEST_PIXELS, Math.min(x1, x2))));
    box.setY(Math.max(0, Math.min(height() - SMALLEST_PIXELS, Math.min(y1, y2))));
    box.setWidth(Math.max(SMALLEST_PIXELS, Math.min(width(), Math.max(x1, x2)) - box.getX()));
    box.setHeight(Math.max(SMALLEST_PIXELS, Math.min(height(), Math.max(y1, y2)) - box.getY()));
    Terrain terrain = landscape.terrain();
    double metresPerPixel = terrain.spanMetres() / MAP_PIXELS;
    Units units = preferences.units();
    size.setText(
        Messages.of(
            "area.size",
            units.distance(box.getWidth() * metresPerPixel),
            units.distance(box.getHeight() * metresPerPixel)));
  }

  private ReadArea.Fractions fractions() {
    return new ReadArea.Fractions(
        box.getX() / width(),
        box.getY() / height(),
        Math.min(1, (box.getX() + box.getWidth()) / width()),
        Math.min(1, (box.getY() + box.getHeight()) / height()));
  }

  private double width() {
    return map.getImage().getWidth();
  }

  private double height() {
    return map.getImage().getHeight();
  }
}
