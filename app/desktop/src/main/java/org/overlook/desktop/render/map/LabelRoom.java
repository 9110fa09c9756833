package org.overlook.desktop.render.map;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.overlook.core.field.symbols.MapSymbol;

/** The room in one picture for labels, which cover neither each other nor a question's points. */
final class LabelRoom {
  private static final double PIN_HEIGHT_PIXELS = 27;
  private static final double POINT_RADIUS_PIXELS = 9;
  private static final double ANSWER_RADIUS_PIXELS = 5;

  private static final double SAME_PLACE_METRES = 1;

  private record Taken(MapSymbol symbol, Bounds room) {}

  private final List<Taken> points = new ArrayList<>();
  private final List<Taken> labels = new ArrayList<>();
  private final List<Bounds> lines = new ArrayList<>();
  private final List<Bounds> inSight = new ArrayList<>();
  private final List<Point2D> answers = new ArrayList<>();

  /** Keeps labels off a symbol that is drawn at a pixel. */
  void keepClear(MapSymbol symbol, Point2D pixel) {
    boolean pin = symbol.kind() == MapSymbol.Kind.PIN;
    double above = pin ? PIN_HEIGHT_PIXELS : POINT_RADIUS_PIXELS;
    double below = pin ? 2 : POINT_RADIUS_PIXELS;
    Bounds room =
        new BoundingBox(
            pixel.getX() - POINT_RADIUS_PIXELS,
            pixel.getY() - above,
            2 * POINT_RADIUS_PIXELS,
            above + below);
    points.add(new Taken(symbol, room));
    inSight.add(room);
  }

  /** Notes a pixel on a line, such as a profile's, which is best left in sight. */
  void noteLine(Point2D pixel) {
    lines.add(
        new BoundingBox(
            pixel.getX() - POINT_RADIUS_PIXELS,
            pixel.getY() - POINT_RADIUS_PIXELS,
            2 * POINT_RADIUS_PIXELS,
            2 * POINT_RADIUS_PIXELS));
  }

  List<Bounds> lines() {
    return lines;
  }

  /** Notes a student's answer. A class's can crowd a point, so a label may have to cover some. */
  void noteAnswer(Point2D pixel) {
    answers.add(pixel);
  }

  /** How many answers a label would cover, wholly or in part. */
  long answersUnder(Bounds room) {
    Bounds reach = grown(room, ANSWER_RADIUS_PIXELS);
    return answers.stream().filter(reach::contains).count();
  }

  /** Takes room for a symbol's label, if it is free with a margin round it and is no repeat. */
  boolean take(MapSymbol owner, Bounds room, double margin) {
    Bounds wanted = grown(room, margin);
    if (labels.stream().anyMatch(it -> wanted.intersects(it.room()) || repeats(it.symbol(), owner))
        || points.stream()
            .anyMatch(it -> !it.symbol().equals(owner) && it.room().intersects(room))) {
      return false;
    }
    if (owner.mustStayInSight()) {
      inSight.add(room);
    }
    return labels.add(new Taken(owner, room));
  }

  private static Bounds grown(Bounds room, double margin) {
    return new BoundingBox(
        room.getMinX() - margin,
        room.getMinY() - margin,
        room.getWidth() + 2 * margin,
        room.getHeight() + 2 * margin);
  }

  /** A profile that is measured along a question's line has the same letters at its ends. */
  private static boolean repeats(MapSymbol symbol, MapSymbol other) {
    return symbol.text().equals(other.text())
        && symbol.at().onMap().distanceTo(other.at().onMap()) < SAME_PLACE_METRES;
  }

  int labelCount() {
    return labels.size();
  }

  /** Where the questions' points and their labels are. */
  List<Bounds> inSight() {
    return inSight;
  }
}
