package org.overlook.desktop.render.map;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Arc;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import org.overlook.core.field.map.MapContours;
import org.overlook.core.field.map.MapExtent;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain from above with north at the top, showing where the viewer is and which way they look.
 */
public final class MapView extends Region {
  private static final double MARGIN_PIXELS = 8;
  private static final double LABELLED_FROM_PIXELS = 260;

  private final Terrain terrain;
  private final MapBackground mapBackground;
  private final Polyline path = new Polyline();
  private final Group dots = new Group();
  private final SymbolLayer symbolLayer = new SymbolLayer();
  private final Arc viewCone = new Arc();
  private final Group viewer = new Group(viewCone, new Circle(4.5));
  private MapPoint centre = new MapPoint(0, 0);
  private double spanMetres;

  public MapView(Terrain terrain, Executor worker) {
    this.terrain = terrain;
    this.mapBackground = new MapBackground(terrain, worker);
    showAll();
    getStyleClass().add("map");
    path.getStyleClass().add("path");
    viewer.getStyleClass().add("viewer");
    dots.getStyleClass().add("dots");
    viewCone.setType(ArcType.ROUND);
    viewer.setVisible(false);
    Group drawing = new Group(mapBackground, path, dots, viewer);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    drawing.setClip(clip);
    drawing.setManaged(false);
    drawing.setMouseTransparent(true);
    symbolLayer.setManaged(false);
    getChildren().addAll(drawing, symbolLayer);
    setMinSize(0, 0);
    layoutBoundsProperty()
        .addListener((resized, was, now) -> symbolLayer.resize(getWidth(), getHeight()));
  }

  public MapExtent mapExtent() {
    return MapExtent.whole(terrain, getWidth(), getHeight())
        .showing(centre, spanMetres)
        .within(terrain);
  }

  /** Centres the map, with {@code metres} along its shorter side, as far as the terrain allows. */
  public void look(MapPoint middle, double metres) {
    centre = middle;
    spanMetres = metres;
  }

  public void showAll() {
    look(new MapPoint(0, 0), 100 * terrain.spanMetres());
  }

  /** Renders the ground again if the extent or the layers have changed. Call it for each frame. */
  public void paint(Landscape landscape, Optional<MapContours> labelled, long nowNanos) {
    if (getWidth() > 0 && getHeight() > 0) {
      mapBackground.show(landscape, labelled.filter(lines -> isLarge()), mapExtent(), nowNanos);
    }
  }

  /** Draws the viewer and their track. A viewer who is off the map is drawn at its edge. */
  public void showViewer(Pose pose, double halfFieldDegrees, List<Vector3> flown) {
    MapExtent mapExtent = mapExtent();
    MapPoint at = pose.position().onMap();
    viewer.setVisible(halfFieldDegrees > 0);
    viewer.setTranslateX(
        Math.max(MARGIN_PIXELS, Math.min(getWidth() - MARGIN_PIXELS, mapExtent.x(at))));
    viewer.setTranslateY(
        Math.max(MARGIN_PIXELS, Math.min(getHeight() - MARGIN_PIXELS, mapExtent.y(at))));
    double reach = Math.min(getWidth(), getHeight()) / 12 + 18;
    viewCone.setRadiusX(reach);
    viewCone.setRadiusY(reach);
    viewCone.setStartAngle(90 - pose.headingDegrees() - halfFieldDegrees);
    viewCone.setLength(2 * halfFieldDegrees);
    List<Double> track =
        flown.stream()
            .flatMap(it -> Stream.of(mapExtent.x(it.onMap()), mapExtent.y(it.onMap())))
            .toList();
    // JavaFX goes on drawing a polyline whose points have all been removed.
    path.setVisible(!track.isEmpty());
    if (!track.equals(path.getPoints())) {
      path.getPoints().setAll(track);
    }
  }

  /** Draws a dot at each point, for small things such as boulders. */
  public void showDots(List<MapPoint> points) {
    MapExtent mapExtent = mapExtent();
    List<Node> nodes = dots.getChildren();
    nodes.subList(Math.min(points.size(), nodes.size()), nodes.size()).clear();
    for (int i = 0; i < points.size(); i++) {
      if (i == nodes.size()) {
        nodes.add(new Circle(2));
      }
      nodes.get(i).setTranslateX(mapExtent.x(points.get(i)));
      nodes.get(i).setTranslateY(mapExtent.y(points.get(i)));
    }
  }

  public void show(MapDrawing drawing) {
    MapExtent mapExtent = mapExtent();
    symbolLayer.show(
        drawing,
        at -> Optional.of(new Point2D(mapExtent.x(at.onMap()), mapExtent.y(at.onMap()))),
        isLarge());
  }

  /** The place of the pin or labelled point that is drawn at a pixel. */
  public Optional<MapPoint> snap(Point2D pixel) {
    return symbolLayer.snap(pixel);
  }

  /** Where in the scene the questions' points and their labels are drawn. */
  public List<Bounds> questionPoints() {
    return symbolLayer.questionPoints();
  }

  public List<Bounds> lines() {
    return symbolLayer.lines();
  }

  /** Where each pin or labelled point that a click would snap to is drawn. */
  public List<Point2D> snapPixels() {
    return symbolLayer.snapPixels();
  }

  private boolean isLarge() {
    return Math.min(getWidth(), getHeight()) >= LABELLED_FROM_PIXELS;
  }
}
