package org.overlook.desktop.ui.viewport;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.transform.Translate;

/**
 * The cards in the corners of the view, such as the legend and the small map. One that would cover
 * a question's point slides along an edge until it covers none.
 */
final class SlidingCards {
  private static final double STEP_PIXELS = 20;

  private record Slide(Translate shift, Node part) {}

  private final Map<Node, Slide> cards = new LinkedHashMap<>();
  private final List<Node> fixed = new ArrayList<>();

  void add(Node card) {
    add(card, card);
  }

  /** Adds a card that slides only when a part of it covers a point. */
  void add(Node card, Node part) {
    Translate shift = new Translate();
    card.getTransforms().add(shift);
    cards.put(card, new Slide(shift, part));
  }

  /** Keeps the cards off something that does not move. */
  void avoid(Node node) {
    fixed.add(node);
  }

  /**
   * Moves the cards off some points and, where there is room, off some lines too. Both are given in
   * the scene's coordinates.
   */
  void keepOff(List<Bounds> points, List<Bounds> lines) {
    List<Bounds> both = Stream.concat(points.stream(), lines.stream()).toList();
    cards.forEach(
        (card, slide) -> {
          Translate shift = slide.shift();
          Bounds home = shifted(inScene(slide.part()), new Point2D(-shift.getX(), -shift.getY()));
          Point2D way =
              wayOut(card, home, both).or(() -> wayOut(card, home, points)).orElse(Point2D.ZERO);
          shift.setX(way.getX());
          shift.setY(way.getY());
        });
  }

  /** The shortest slide up or down, or else across, to free room. */
  private Optional<Point2D> wayOut(Node card, Bounds home, List<Bounds> things) {
    if (!isShown(card) || !covers(home, things)) {
      return Optional.of(Point2D.ZERO);
    }
    Bounds view = inScene(card.getParent());
    List<Bounds> obstacles = obstacles(card, things);
    Point2D down =
        new Point2D(0, home.getCenterY() < view.getCenterY() ? STEP_PIXELS : -STEP_PIXELS);
    Point2D across =
        new Point2D(home.getCenterX() < view.getCenterX() ? STEP_PIXELS : -STEP_PIXELS, 0);
    for (Point2D step : List.of(down, across)) {
      for (Point2D way = step; view.contains(shifted(home, way)); way = way.add(step)) {
        if (!covers(shifted(home, way), obstacles)) {
          return Optional.of(way);
        }
      }
    }
    return Optional.empty();
  }

  static boolean covers(Bounds card, List<Bounds> things) {
    return things.stream().anyMatch(card::intersects);
  }

  static Bounds inScene(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }

  private List<Bounds> obstacles(Node card, List<Bounds> points) {
    Stream<Bounds> others =
        Stream.concat(cards.keySet().stream(), fixed.stream())
            .filter(it -> !it.equals(card) && isShown(it))
            .map(SlidingCards::inScene);
    return Stream.concat(points.stream(), others).toList();
  }

  private static boolean isShown(Node node) {
    return node.isVisible() && node.getScene() != null;
  }

  private static Bounds shifted(Bounds room, Point2D way) {
    return new BoundingBox(
        room.getMinX() + way.getX(),
        room.getMinY() + way.getY(),
        room.getWidth(),
        room.getHeight());
  }
}
