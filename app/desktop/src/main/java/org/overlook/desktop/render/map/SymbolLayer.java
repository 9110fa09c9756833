package org.overlook.desktop.render.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.field.symbols.MapStroke;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.terrain.geo.MapPoint;

/** Draws symbols over a picture, with labels that do not collide. The CSS styles them. */
public final class SymbolLayer extends Pane {
  private static final double LABEL_RISE_PIXELS = 13;
  private static final double PIN_LABEL_RISE_PIXELS = 30;

  /** The most places that one picture shows. The earlier ones in the drawing are kept. */
  private static final int MOST_PLACES = 300;

  private static final int LINE_SAMPLES = 16;

  private static final int MOST_PLACE_NAMES = 60;

  /** Space round a place's name, so that the ground still shows between names. */
  private static final double NAME_MARGIN_PIXELS = 16;

  private record Spot(Point2D pixel, boolean hidden, Optional<AttitudeTurn> turn) {}

  private record Nodes(Region symbol, Label label) {}

  private final List<Nodes> pool = new ArrayList<>();
  private final StrokeLayer strokes = new StrokeLayer();
  private final Group symbols = new Group();
  private final Group labels = new Group();
  private final SnapTargets targets = new SnapTargets();
  private LabelRoom room = new LabelRoom();

  public SymbolLayer() {
    getStyleClass().add("marks");
    getChildren().addAll(strokes, symbols, labels);
    getChildren().forEach(layer -> layer.setManaged(false));
    setMouseTransparent(true);
    setMinSize(0, 0);
    Rectangle clip = new Rectangle();
    layoutBoundsProperty()
        .addListener(
            (resized, was, now) -> {
              clip.setWidth(now.getWidth());
              clip.setHeight(now.getHeight());
            });
    setClip(clip);
  }

  /** Where labels would collide, the earlier symbol keeps its label. */
  public void show(MapDrawing drawing, Projection projection, boolean labelled) {
    strokes.show(drawing.strokes(), projection);
    targets.clear();
    room = roomAround(drawing, projection);
    int used = 0;
    for (int i = 0, tried = 0; i < drawing.symbols().size() && tried < MOST_PLACES; i++) {
      MapSymbol mapSymbol = drawing.symbols().get(i);
      Optional<Point2D> pixel = projection.pixelOf(mapSymbol.at()).filter(this::isInside);
      boolean place =
          mapSymbol.kind() == MapSymbol.Kind.PLACE || mapSymbol.kind() == MapSymbol.Kind.UNIT;
      if (pixel.isEmpty() || (place && !labelled)) {
        continue;
      }
      tried += place ? 1 : 0;
      Spot spot = spotOf(mapSymbol, pixel.get(), projection);
      if (!(place && spot.hidden())) {
        Nodes nodes = nodes(used++);
        place(nodes.symbol(), mapSymbol, spot);
        boolean wanted =
            labelled
                && !mapSymbol.text().isEmpty()
                && !(place && room.labelCount() >= MOST_PLACE_NAMES);
        nodes.label().setVisible(wanted && caption(nodes.label(), mapSymbol, spot));
        // With this many places, a dot whose name did not fit is only clutter.
        boolean crowded =
            place && !mapSymbol.text().isEmpty() && drawing.symbols().size() > MOST_PLACES;
        nodes.symbol().setVisible(!crowded || nodes.label().isVisible());
        if (mapSymbol.isSnapTarget() && nodes.symbol().isVisible()) {
          targets.addSymbol(mapSymbol.at().onMap(), nodes.symbol().getBoundsInParent());
          // Only a pin's label snaps: others cover ground that must stay clickable, such as a
          // profile's line.
          if (mapSymbol.kind() == MapSymbol.Kind.PIN && nodes.label().isVisible()) {
            targets.addLabel(mapSymbol.at().onMap(), nodes.label().getBoundsInParent());
          }
        }
      }
    }
    for (Nodes spare : pool.subList(used, pool.size())) {
      spare.symbol().setVisible(false);
      spare.label().setVisible(false);
    }
  }

  /** The place of the pin or labelled point that is drawn at a pixel. */
  public Optional<MapPoint> snap(Point2D pixel) {
    return targets.at(pixel);
  }

  /** Where in the scene the questions' points and their labels are drawn. */
  public List<Bounds> questionPoints() {
    return room.inSight().stream().map(this::localToScene).toList();
  }

  /** Places in the scene along the lines that are measured or asked about. */
  public List<Bounds> lines() {
    return room.lines().stream().map(this::localToScene).toList();
  }

  private LabelRoom roomAround(MapDrawing drawing, Projection projection) {
    LabelRoom fresh = new LabelRoom();
    for (MapSymbol symbol : drawing.symbols()) {
      if (symbol.mustStayInSight()) {
        projection
            .pixelOf(symbol.at())
            .filter(this::isInside)
            .ifPresent(pixel -> fresh.keepClear(symbol, pixel));
      } else if (symbol.kind() == MapSymbol.Kind.ANSWER) {
        projection.pixelOf(symbol.at()).ifPresent(fresh::noteAnswer);
      }
    }
    for (MapStroke stroke : drawing.strokes()) {
      int count = stroke.kind() == MapStroke.Kind.MEASURE ? stroke.points().size() : 0;
      for (int i = 0; i < count; i += 1 + count / LINE_SAMPLES) {
        projection
            .pixelOf(stroke.points().get(i))
            .filter(this::isInside)
            .ifPresent(fresh::noteLine);
      }
    }
    return fresh;
  }

  /** Where each pin or labelled point that a click would snap to is drawn. */
  public List<Point2D> snapPixels() {
    return targets.pixels();
  }

  private static Spot spotOf(MapSymbol symbol, Point2D pixel, Projection projection) {
    return new Spot(
        pixel,
        projection.hides(symbol.at()),
        symbol.isAttitude()
            ? Optional.of(AttitudeTurn.of(symbol, pixel, projection))
            : Optional.empty());
  }

  private boolean isInside(Point2D pixel) {
    return getLayoutBounds().contains(pixel);
  }

  private Nodes nodes(int index) {
    if (index == pool.size()) {
      Nodes fresh = new Nodes(new Region(), new Label());
      pool.add(fresh);
      symbols.getChildren().add(fresh.symbol());
      labels.getChildren().add(fresh.label());
    }
    return pool.get(index);
  }

  private static void place(Region symbol, MapSymbol mapSymbol, Spot spot) {
    applyStyle(symbol, "symbol", mapSymbol, spot);
    symbol.autosize();
    symbol.setVisible(true);
    symbol.setAccessibleText(mapSymbol.text());
    symbol.setRotate(spot.turn().map(AttitudeTurn::degrees).orElse(mapSymbol.headingDegrees()));
    symbol.setScaleX(spot.turn().map(AttitudeTurn::side).orElse(1.0));
    double foot = mapSymbol.kind() == MapSymbol.Kind.PIN ? 1 : 0.5;
    symbol.setTranslateX(spot.pixel().getX() - symbol.getWidth() / 2);
    symbol.setTranslateY(spot.pixel().getY() - symbol.getHeight() * foot);
  }

  private boolean caption(Label label, MapSymbol mapSymbol, Spot spot) {
    label.setText(mapSymbol.text());
    applyStyle(label, "caption", mapSymbol, spot);
    label.autosize();
    double rise =
        mapSymbol.kind() == MapSymbol.Kind.PIN
            ? PIN_LABEL_RISE_PIXELS
            : mapSymbol.isPerson() ? LABEL_RISE_PIXELS : LABEL_RISE_PIXELS / 2;
    double width = label.getWidth();
    double height = label.getHeight();
    List<Point2D> corners = new ArrayList<>();
    spot.turn().ifPresent(turn -> corners.add(turn.labelCorner(spot.pixel(), width, height)));
    if (mapSymbol.kind() == MapSymbol.Kind.UNIT) {
      corners.add(spot.pixel().subtract(width / 2, height / 2));
    } else {
      corners.add(spot.pixel().subtract(width / 2, rise + height));
      corners.add(spot.pixel().add(-width / 2, LABEL_RISE_PIXELS / 2));
      corners.add(spot.pixel().add(LABEL_RISE_PIXELS, -height));
      corners.add(spot.pixel().subtract(LABEL_RISE_PIXELS + width, height));
    }
    List<Bounds> choices = new ArrayList<>();
    for (Point2D corner : corners) {
      double x = Math.max(0, Math.min(getWidth() - width, corner.getX()));
      choices.add(new BoundingBox(Math.rint(x), Math.rint(corner.getY()), width, height));
    }
    choices.sort(Comparator.comparingLong(room::answersUnder));
    double margin = mapSymbol.kind() == MapSymbol.Kind.PLACE ? NAME_MARGIN_PIXELS : 0;
    for (Bounds wanted : choices) {
      if (wanted.getMinY() >= 0 && room.take(mapSymbol, wanted, margin)) {
        label.setTranslateX(wanted.getMinX());
        label.setTranslateY(wanted.getMinY());
        return true;
      }
    }
    return false;
  }

  private static void applyStyle(Region node, String part, MapSymbol mapSymbol, Spot spot) {
    List<String> styles = List.of("label", part, mapSymbol.kind().name().toLowerCase(Locale.ROOT));
    if (!node.getStyleClass().equals(styles)) {
      node.getStyleClass().setAll(styles);
      node.applyCss();
    }
    node.setOpacity(spot.hidden() ? 0.45 : 1);
  }
}
