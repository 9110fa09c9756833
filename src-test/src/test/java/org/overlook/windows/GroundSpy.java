package org.overlook.windows;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.Pose;
import org.overlook.desktop.render.map.MapView;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;

/** The part of a {@link Spy} that says where things on the ground are drawn, as eyes would. */
record GroundSpy(Viewport viewport) {
  static final String PREFIX = ":ground|";

  /** Asks where the eye is. The words are its latitude and longitude. */
  static final String EYE = PREFIX + "eye";

  /** Asks for the sketch's axes. The words of the upright one are its lowest and highest metres. */
  static final String HEIGHT_AXIS = PREFIX + "axis|LEFT";

  static final String DISTANCE_AXIS = PREFIX + "axis|BOTTOM";

  /** Asks for the symbol of a pin or a labelled point in the 3D view. */
  static String symbol(String label) {
    return PREFIX + "symbol|3d|" + label;
  }

  static String symbolOnMap(String label) {
    return PREFIX + "symbol|map|" + label;
  }

  /** Asks for the pixel of a place in the 3D view, if it is in sight. */
  static String place(Place place) {
    return PREFIX + "place|" + place.latitudeDegrees() + "|" + place.longitudeDegrees();
  }

  static String placeOnMap(Place place) {
    return PREFIX + "mapped|" + place.latitudeDegrees() + "|" + place.longitudeDegrees();
  }

  Optional<String> describe(String query) {
    String[] parts = query.split("\\|", -1);
    return switch (parts[1]) {
      case "eye" -> {
        Place eye = frame().toPlace(camera().position().onMap());
        yield Optional.of(describe(viewport, eye.latitudeDegrees() + " " + eye.longitudeDegrees()));
      }
      case "axis" ->
          all(viewport.lookup("#sketch"), NumberAxis.class)
              .filter(it -> it.getSide().name().equals(parts[2]))
              .findAny()
              .map(it -> describe(it, it.getLowerBound() + " " + it.getUpperBound()));
      case "symbol" ->
          all(viewport.lookup(parts[2].equals("map") ? "#map" : ".in-3d"), Region.class)
              .filter(
                  it ->
                      it.getStyleClass().contains("symbol")
                          && parts[3].equals(it.getAccessibleText()))
              .findFirst()
              .map(it -> describe(it, parts[3]));
      default -> {
        MapPoint point =
            frame().toMap(new Place(Double.parseDouble(parts[2]), Double.parseDouble(parts[3])));
        yield (parts[1].equals("place") ? in3d(point) : onMap(point))
            .map(it -> Spy.describe(new BoundingBox(it.getX(), it.getY(), 0, 0), ""));
      }
    };
  }

  private Optional<Point2D> in3d(MapPoint point) {
    var at = new Vector3(point.east(), point.north(), viewport.groundShown().heightAt(point));
    return all(viewport, TerrainView.class)
        .findAny()
        .filter(view -> !viewport.landscape().airspace().hides(at, camera().position()))
        .flatMap(
            view -> view.lens(camera()).pixelOf(at).flatMap(it -> uncovered(view, it.x(), it.y())));
  }

  private Optional<Point2D> onMap(MapPoint point) {
    return all(viewport, MapView.class)
        .findAny()
        .flatMap(map -> uncovered(map, map.mapExtent().x(point), map.mapExtent().y(point)));
  }

  /** On the screen, if it is inside a view and under no button or inset. */
  private Optional<Point2D> uncovered(Region view, double x, double y) {
    Point2D pixel = view.localToScreen(x, y);
    boolean covered =
        all(viewport, Region.class)
            .filter(it -> it instanceof ButtonBase || (it instanceof MapView && !it.equals(view)))
            .anyMatch(it -> it.localToScreen(it.getLayoutBounds()).contains(pixel));
    return Optional.of(pixel).filter(it -> view.getLayoutBounds().contains(x, y) && !covered);
  }

  private Pose camera() {
    return viewport.session().seen().camera(viewport.landscape().airspace());
  }

  private LocalFrame frame() {
    return viewport.landscape().terrain().frame().orElseThrow();
  }

  private static String describe(Node node, String words) {
    return Spy.describe(node.localToScreen(node.getLayoutBounds()), words);
  }

  private static <T> Stream<T> all(@Nullable Node root, Class<T> type) {
    return Stream.ofNullable(root).flatMap(Spy::tree).filter(type::isInstance).map(type::cast);
  }
}
