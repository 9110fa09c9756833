package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.core.field.map.MapExtent;
import org.overlook.desktop.render.map.MapView;
import org.overlook.desktop.render.map.SymbolLayer;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.lesson.model.Look.Layout;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/** Lays out the 3D view and the map: the map as an inset, beside the other, or alone. */
final class ViewportLayout extends HBox {
  private static final double INSET_PIXELS = 190;

  /**
   * A view lower than this, as when a chart is docked under it, has no room for the inset and the
   * read-outs.
   */
  private static final double ROOMY_PIXELS = 470;

  final Instruments instruments = new Instruments();
  final ScaleBar scale = new ScaleBar();
  final SlidingCards cards = new SlidingCards();
  private final SymbolLayer symbolsIn3d;

  private final MapView map;
  private final MapMouseInput mapInput;
  private final StackPane inset = styled(new StackPane(), "floating", "inset");
  private final StackPane scenePane;
  private final StackPane mapPane;
  private Layout layout = Layout.INSET;
  private List<Bounds> lastPoints = List.of();

  ViewportLayout(
      ViewportRenderer viewportRenderer,
      MapMouseInput mapInput,
      Terrain terrain,
      BooleanExpression instrumentsShown,
      BooleanExpression insetWanted) {
    this.map = viewportRenderer.map;
    this.mapInput = mapInput;
    symbolsIn3d = viewportRenderer.symbolLayer;
    cards.add(inset);
    cards.add(scale);
    cards.avoid(instruments);
    BooleanExpression roomy = heightProperty().greaterThan(ROOMY_PIXELS);
    instruments.visibleProperty().bind(roomy);
    MapPoint reach = MapExtent.reach(terrain);
    double aspect = Math.max(0.5, Math.min(2, reach.east() / reach.north()));
    inset.setPrefSize(
        Math.rint(INSET_PIXELS * Math.min(1, aspect)),
        Math.rint(INSET_PIXELS / Math.max(1, aspect)));
    inset.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    inset.getChildren().add(map);
    shownWhile(insetWanted.and(roomy).and(Bindings.isNotEmpty(inset.getChildren())), inset);
    StackPane.setAlignment(inset, Pos.BOTTOM_LEFT);
    StackPane.setAlignment(instruments, Pos.BOTTOM_RIGHT);
    StackPane.setAlignment(scale, Pos.BOTTOM_LEFT);
    scenePane =
        pane(
            viewportRenderer.scene,
            viewportRenderer.symbolLayer,
            over(instrumentsShown, inset, instruments));
    mapPane = styled(pane(over(instrumentsShown, scale, zoomButtons())), "map-pane");
    scenePane.widthProperty().addListener((resized, was, now) -> fitInstruments());
    getChildren().add(scenePane);
    arrange(Layout.INSET);
  }

  boolean isCramped() {
    return getHeight() <= ROOMY_PIXELS && getWidth() < 2 * ROOMY_PIXELS;
  }

  boolean hasLargeMap() {
    return layout != Layout.INSET;
  }

  boolean in3d() {
    return layout != Layout.MAP;
  }

  /** Where 3D is not available, the map is alone whatever is asked. */
  void arrange(Layout wanted) {
    Layout possible = TerrainView.available() ? wanted : Layout.MAP;
    if (possible != layout) {
      layout = possible;
      inset.getChildren().remove(map);
      mapPane.getChildren().remove(map);
      (layout == Layout.INSET ? inset : mapPane).getChildren().add(0, map);
      getChildren()
          .setAll(
              switch (layout) {
                case INSET -> List.of(scenePane);
                case BESIDE -> List.of(scenePane, mapPane);
                case MAP -> List.of(mapPane);
              });
      mapInput.link(layout != Layout.INSET);
    }
  }

  /**
   * Clears the questions' points of all that lies over them. Call it a few times a second: nothing
   * slides about while the points are moving.
   */
  void uncoverQuestionPoints() {
    List<Bounds> points = new ArrayList<>(in3d() ? symbolsIn3d.questionPoints() : List.of());
    points.addAll(hasLargeMap() ? map.questionPoints() : List.of());
    if (points.equals(lastPoints)) {
      List<Bounds> lines = new ArrayList<>(in3d() ? symbolsIn3d.lines() : List.of());
      lines.addAll(hasLargeMap() ? map.lines() : List.of());
      cards.keepOff(points, points.isEmpty() ? List.of() : lines);
      // The read-outs are too wide to slide anywhere.
      instruments.setOpacity(
          SlidingCards.covers(SlidingCards.inScene(instruments), points) ? 0 : 1);
    }
    lastPoints = points;
  }

  private void fitInstruments() {
    instruments.fit(
        scenePane.getWidth() - 36 - (layout == Layout.INSET ? inset.getPrefWidth() : 0));
  }

  private Node zoomButtons() {
    VBox buttons =
        styled(
            new VBox(
                iconOnly(
                    button(
                        "map.closer",
                        MaterialDesignP.PLUS,
                        () -> mapInput.zoom(0.6),
                        "tool",
                        "small-tool")),
                iconOnly(
                    button(
                        "map.further",
                        MaterialDesignM.MINUS,
                        () -> mapInput.zoom(1 / 0.6),
                        "tool",
                        "small-tool"))),
            "field");
    buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    StackPane.setAlignment(buttons, Pos.BOTTOM_RIGHT);
    cards.avoid(buttons);
    return buttons;
  }

  /**
   * A layer over the view, which is empty unless shown. JavaFX styles even hidden controls, and
   * these would hold up the start screen's terrain.
   */
  static Node over(BooleanExpression shown, Node... nodes) {
    StackPane overlay = styled(new StackPane(), "overlay");
    overlay.setPickOnBounds(false);
    overlay.setMinSize(0, 0);
    shownWhile(shown, overlay)
        .visibleProperty()
        .subscribe(now -> overlay.getChildren().setAll(now ? List.of(nodes) : List.of()));
    return overlay;
  }

  private static StackPane pane(Node... nodes) {
    StackPane pane = wide(new StackPane(nodes));
    pane.setMinSize(0, 0);
    pane.setPrefSize(1, 1);
    return pane;
  }
}
