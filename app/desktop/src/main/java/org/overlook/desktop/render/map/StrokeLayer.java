package org.overlook.desktop.render.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.overlook.core.field.symbols.MapStroke;
import org.overlook.terrain.geo.Vector3;

/** Draws lines over a picture, faintly where the ground hides them. The CSS styles them. */
final class StrokeLayer extends Group {
  /** Further out than this, a point is left out: JavaFX is slow to draw towards it. */
  private static final double FAR_PIXELS = 6000;

  private static final double SHORTEST_STEP_PIXELS = 3;

  void show(List<MapStroke> strokes, Projection projection) {
    if (strokes.isEmpty() && getChildren().isEmpty()) {
      return;
    }
    List<Node> paths = new ArrayList<>();
    for (MapStroke stroke : strokes) {
      List<PathElement> seen = new ArrayList<>();
      List<PathElement> hidden = new ArrayList<>();
      trace(stroke, projection, seen, hidden);
      String kind = stroke.kind().name().toLowerCase(Locale.ROOT);
      paths.addAll(
          List.of(
              path(paths.size(), hidden, kind, "behind"),
              path(paths.size() + 1, seen, kind, "casing"),
              path(paths.size() + 2, seen, kind, "line")));
    }
    if (!paths.equals(getChildren())) {
      getChildren().setAll(paths);
    }
  }

  private static void trace(
      MapStroke stroke, Projection projection, List<PathElement> seen, List<PathElement> hidden) {
    Point2D last = null;
    Optional<Boolean> wasHidden = Optional.empty();
    int left = stroke.points().size();
    for (Vector3 point : stroke.points()) {
      left--;
      Point2D at =
          Double.isNaN(point.up())
              ? null
              : projection.pixelOf(point).filter(it -> it.magnitude() < FAR_PIXELS).orElse(null);
      if (at == null || last == null) {
        wasHidden = Optional.empty();
        last = at;
      } else if (left == 0 || at.distance(last) >= SHORTEST_STEP_PIXELS) {
        boolean behind = projection.hides(point);
        List<PathElement> elements = behind ? hidden : seen;
        if (!wasHidden.equals(Optional.of(behind))) {
          elements.add(new MoveTo(last.getX(), last.getY()));
        }
        elements.add(new LineTo(at.getX(), at.getY()));
        wasHidden = Optional.of(behind);
        last = at;
      }
    }
  }

  private Path path(int index, List<PathElement> elements, String... styles) {
    Path path = index < getChildren().size() ? (Path) getChildren().get(index) : new Path();
    path.getElements().setAll(elements);
    if (!path.getStyleClass().equals(List.of(styles))) {
      path.getStyleClass().setAll(styles);
    }
    return path;
  }
}
