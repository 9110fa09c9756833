package org.overlook.desktop.render.map;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Arc;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import org.overlook.core.field.map.Contouring;
import org.overlook.core.field.map.Outlook;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain from above with north at the top, marked with the viewer and the way that they look.
 */
public final class MapView extends Region {
  private static final double MARGIN_PIXELS = 8;
  private static final double LABELLED_FROM_PIXELS = 260;

  private final Terrain terrain;
  private final Paper paper;
  private final Polyline path = new Polyline();
  private final Group dots = new Group();
  private final MarkLayer marks = new MarkLayer();
  private final Arc sight = new Arc();
  private final Group viewer = new Group(sight, new Circle(4.5));
  private MapPoint centre = new MapPoint(0, 0);
  private double spanMetres;

  public MapView(Terrain terrain, Executor worker) {
    this.terrain = terrain;
    this.paper = new Paper(terrain, worker);
    showAll();
    getStyleClass().add("map");
    path.getStyleClass().add("path");
    viewer.getStyleClass().add("viewer");
    dots.getStyleClass().add("dots");
    sight.setType(ArcType.ROUND);
    viewer.setVisible(false);
    Group drawing = new Group(paper, path, dots, viewer);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    drawing.setClip(clip);
    drawing.setManaged(false);
    drawing.setMouseTransparent(true);
    marks.setManaged(false);
    getChildren().addAll(drawing, marks);
    setMinSize(0, 0);
    layoutBoundsProperty()
        .addListener((resized, was, now) -> marks.resize(getWidth(), getHeight()));
  }

  public Outlook outlook() {
    return Outlook.whole(terrain, getWidth(), getHeight())
        .showing(centre, spanMetres)
        .within(terrain);
  }

  /** Shows so much ground along the shorter side, as far as the terrain allows. */
  public void look(MapPoint middle, double metres) {
    centre = middle;
    spanMetres = metres;
  }

  public void showAll() {
    look(new MapPoint(0, 0), 100 * terrain.spanMetres());
  }

  /** Keeps the ground up with the outlook. Call it for each frame. */
  public void paint(Landscape landscape, Optional<Contouring> labelled, long nowNanos) {
    if (getWidth() > 0 && getHeight() > 0) {
      paper.show(landscape, labelled.filter(lines -> isLarge()), outlook(), nowNanos);
    }
  }

  /** A viewer who is off the map is held at its edge. */
  public void mark(Pose pose, double halfFieldDegrees, List<Vector3> flown) {
    Outlook outlook = outlook();
    MapPoint at = pose.position().onMap();
    viewer.setVisible(halfFieldDegrees > 0);
    viewer.setTranslateX(
        Math.max(MARGIN_PIXELS, Math.min(getWidth() - MARGIN_PIXELS, outlook.x(at))));
    viewer.setTranslateY(
        Math.max(MARGIN_PIXELS, Math.min(getHeight() - MARGIN_PIXELS, outlook.y(at))));
    double reach = Math.min(getWidth(), getHeight()) / 12 + 18;
    sight.setRadiusX(reach);
    sight.setRadiusY(reach);
    sight.setStartAngle(90 - pose.headingDegrees() - halfFieldDegrees);
    sight.setLength(2 * halfFieldDegrees);
    List<Double> track =
        flown.stream()
            .flatMap(it -> Stream.of(outlook.x(it.onMap()), outlook.y(it.onMap())))
            .toList();
    if (!track.equals(path.getPoints())) {
      path.getPoints().setAll(track);
    }
  }

  /** Marks small things, such as boulders. */
  public void dot(List<MapPoint> points) {
    Outlook outlook = outlook();
    List<Node> nodes = dots.getChildren();
    nodes.subList(Math.min(points.size(), nodes.size()), nodes.size()).clear();
    for (int i = 0; i < points.size(); i++) {
      if (i == nodes.size()) {
        nodes.add(new Circle(2));
      }
      nodes.get(i).setTranslateX(outlook.x(points.get(i)));
      nodes.get(i).setTranslateY(outlook.y(points.get(i)));
    }
  }

  public void show(Drawing drawing) {
    Outlook outlook = outlook();
    marks.show(
        drawing,
        at -> Optional.of(new Point2D(outlook.x(at.onMap()), outlook.y(at.onMap()))),
        isLarge());
  }

  /** The place of the pin or labelled point that is drawn at a pixel. */
  public Optional<MapPoint> snap(Point2D pixel) {
    return marks.snap(pixel);
  }

  private boolean isLarge() {
    return Math.min(getWidth(), getHeight()) >= LABELLED_FROM_PIXELS;
  }
}
