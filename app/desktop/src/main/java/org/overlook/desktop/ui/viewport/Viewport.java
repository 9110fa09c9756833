package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.PaintedLandscape;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.session.ViewFrame;
import org.overlook.core.storage.Setting;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.InstrumentReadings;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.scene.ClassmateAircraft;
import org.overlook.desktop.render.scene.WaterSheet;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** One terrain session on screen, in 3D and on the map, with the instruments over it. */
public final class Viewport extends BorderPane {
  private static final double READINGS_EVERY_SECONDS = 0.1;
  private static final String FOR_ROOM = "for-room";

  private final Preferences preferences;
  private final TerrainSession session;
  private final Landscape landscape;
  private final ViewportRenderer viewportRenderer;
  private final FlightInput flightInput;
  private final Compass compass;
  private final MapMouseInput mapInput;
  private final ViewportLayout viewportLayout;
  private final GroundPicker groundPicker = new GroundPicker();
  private final KeyCursor keyCursor = new KeyCursor(this::largePictures);
  private final ViewHint hint;
  private final StackPane overlay = new StackPane();
  private final BooleanProperty instrumentsShown = new SimpleBooleanProperty(true);
  private final Docks docks = new Docks();
  private final ToolColumn tools = new ToolColumn();
  private final Map<String, MapDrawing> drawings = new TreeMap<>();
  private MapDrawing drawing = MapDrawing.EMPTY;
  private MapDrawing secretDrawing = MapDrawing.EMPTY;
  private boolean facingRoom;
  private List<ClassmateAircraft.Craft> classmates = List.of();

  private double sinceReadings = READINGS_EVERY_SECONDS;

  public Viewport(TerrainSession session, Jobs jobs, Preferences preferences, Executor workers) {
    this.session = session;
    landscape = session.landscape();
    this.preferences = preferences;
    viewportRenderer = new ViewportRenderer(landscape, jobs, preferences, workers);
    flightInput = new FlightInput(session.pilot(), this, viewportRenderer.scene, preferences);
    compass = new Compass(flightInput::faceNorth);
    mapInput = new MapMouseInput(viewportRenderer.map, flightInput);
    viewportLayout =
        new ViewportLayout(
            viewportRenderer,
            mapInput,
            landscape.terrain(),
            instrumentsShown,
            preferences.of(Setting.SHOW_MAP));
    hint = new ViewHint(viewportLayout.instruments);
    styled(this, "viewport").setId("viewport");
    setAccessibleText(Messages.of("viewport.name", landscape.terrain().name()));
    setFocusTraversable(true);
    setMinSize(0, 0);
    groundPicker.watch(
        viewportRenderer.scene,
        this::aimIn3d,
        pixel -> viewportRenderer.groundAt(session.latest().camera(), pixel));
    groundPicker.watch(viewportRenderer.map, this::aimOnMap, this::groundOnMap);
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    overlay.setPickOnBounds(false);
    overlay.setMinSize(0, 0);
    setCenter(
        new StackPane(viewportLayout, ViewportLayout.over(instrumentsShown, overlay), keyCursor));
    setBottom(shownWhile(instrumentsShown, docks));
    tools.addOnTop(compass);
    StackPane.setAlignment(tools, Pos.TOP_LEFT);
    overlay.getChildren().add(tools);
    viewportLayout.cards.add(tools, tools.buttons());
    overlay.getChildren().add(hint);
    viewportRenderer.map.setId("map");
    viewportRenderer.map.setAccessibleText(Messages.of("map.name"));
  }

  public TerrainSession session() {
    return session;
  }

  /** The landscape as it was opened, with no layers. */
  public Landscape landscape() {
    return landscape;
  }

  /** The ground that is drawn: the terrain, the one that it is compared with, or a blend. */
  public Terrain groundShown() {
    return viewportRenderer.groundShown();
  }

  public FlightInput flightInput() {
    return flightInput;
  }

  public ToolColumn tools() {
    return tools;
  }

  public WaterSheet water() {
    return viewportRenderer.scene.water();
  }

  public BooleanProperty instrumentsShown() {
    return instrumentsShown;
  }

  /** Removes the line that shows where the aircraft has been. */
  public void clearTrack() {
    viewportRenderer.clearTrack();
  }

  /** Sets the aircraft model of the member whose view is drawn. */
  public void setAircraftModel(AircraftModel model) {
    viewportRenderer.setAircraftModel(model);
  }

  /** Puts other people's aircraft in the sky. */
  public void showClassmates(List<ClassmateAircraft.Craft> others) {
    classmates = others;
  }

  /**
   * Replaces the symbols of one owner, which is any name that the caller picks for its own drawing.
   */
  public void setDrawing(String owner, List<MapSymbol> theirs) {
    setDrawing(owner, new MapDrawing(theirs, List.of()));
  }

  public void setDrawing(String owner, MapDrawing theirs) {
    if (!theirs.equals(drawings.put(owner, theirs))) {
      drawing = MapDrawing.of(drawings.values());
    }
  }

  /** Replaces the symbols that the room must never see, such as a key that is being placed. */
  public void setSecretSymbols(List<MapSymbol> secrets) {
    secretDrawing = new MapDrawing(secrets, List.of());
  }

  /** Says whether the room sees this very view, which then leaves out the secret drawing. */
  public void setFacingRoom(boolean facing) {
    facingRoom = facing;
  }

  MapDrawing drawingForRoom() {
    return drawing;
  }

  /**
   * Adds a node over the view, which shows with the instruments and keeps off a question's points.
   */
  public void addOverlay(Node node, Pos corner) {
    StackPane.setAlignment(node, corner);
    overlay.getChildren().add(node);
    keepOffPoints(node);
  }

  /** Has a node that lies over the view slide off a question's points. */
  public void keepOffPoints(Node node) {
    viewportLayout.cards.add(node);
  }

  /** Puts a panel under the view, or takes it away. */
  public void dock(Node panel, boolean wanted) {
    docks.hold(panel, wanted);
  }

  /** Marks a docked panel or an overlay as fit for the whole room to see, on a second screen. */
  public static <N extends Node> N showToRoom(N node) {
    return styled(node, FOR_ROOM);
  }

  /** Makes a second picture of this view, for another window. */
  public ViewportMirror mirror(Jobs jobs, Executor workers) {
    return new ViewportMirror(
        this,
        viewportRenderer,
        new ViewportRenderer(landscape, jobs, preferences, workers),
        preferences,
        new PanelCopies(docks.forRoom()),
        new PanelCopies(overlay.getChildren().filtered(Viewport::isForRoom)));
  }

  /** Sends clicks on the ground to a tool or, if empty, back to steering. Drags still steer. */
  public void onGroundClick(Optional<Consumer<MapPoint>> action) {
    groundPicker.hold(action);
    if (action.isEmpty()) {
      keyCursor.reset();
    }
  }

  /**
   * Offers each click that no tool takes to an action, which says whether it used it. A click on a
   * pin or its label gives exactly the pin's place.
   */
  public void onPinClick(Predicate<MapPoint> action) {
    groundPicker.onIdleClick(action);
  }

  /** Lets the mouse drag a tool's handles, while a tool takes the clicks. */
  public void onGroundDrag(GroundDragging handles) {
    groundPicker.offerDrags(handles);
  }

  /** Is told of the clicks on the ground that no tool or pin takes. They still steer. */
  public void onUnclaimedClick(Consumer<MapPoint> action) {
    groundPicker.onUnclaimedClick(action);
  }

  /** Shows the same place through other layers. */
  public void repaint(PaintedLandscape paint) {
    viewportRenderer.repaint(paint);
  }

  /** Draws the session's latest frame, which came some seconds after the one before. */
  public void draw(double seconds, long frameNanos) {
    ViewFrame frame = session.latest();
    View view = frame.view();
    Pose camera = frame.camera();
    arrange(session.fieldwork().layers().get());
    docks.fit(getHeight());
    mapInput.follow(view);
    linkCursor();
    hint.show(
        view instanceof AircraftView aircraft && aircraft.isTurningBack(landscape.airspace()),
        aimsByKeys() && !flightInput.isFlying());
    boolean open = facingRoom || secretDrawing.equals(MapDrawing.EMPTY);
    MapDrawing shown = open ? drawing : MapDrawing.of(List.of(drawing, secretDrawing));
    SceneContents sceneContents =
        new SceneContents(
            view, camera, session.exaggeration(), frame.boulders(), classmates, shown);
    viewportRenderer.draw(sceneContents, frame.sun(), viewportLayout.in3d(), seconds, frameNanos);
    // The needle turns with every frame. The figures change less often, or they would be a blur.
    compass.show(
        camera.headingDegrees()
            + landscape.terrain().convergenceDegrees(camera.position().onMap()));
    sinceReadings += seconds;
    if (sinceReadings >= READINGS_EVERY_SECONDS) {
      sinceReadings = 0;
      viewportLayout.uncoverQuestionPoints();
      tools.refresh();
      viewportLayout.instruments.show(
          InstrumentReadings.of(view, camera, groundShown()), preferences.units());
      viewportLayout.scale.show(viewportRenderer.map.mapExtent(), preferences.units());
    }
  }

  /** Whether the latest frame differed from the one before, or has more to refine. */
  public boolean isChanging() {
    return viewportRenderer.isChanging()
        || session.fieldwork().measurement().get().metresPerSecond() != 0;
  }

  /** Whether panels have left so little room that a legend would hide the subject. */
  public boolean isCramped() {
    return viewportLayout.isCramped();
  }

  public boolean hasLargeMap() {
    return viewportLayout.hasLargeMap();
  }

  /** About how much ground a pixel covers at a point, in whichever view is in use. */
  public double metresPerPixelAt(MapPoint point) {
    if (viewportRenderer.map.isHover() || !viewportLayout.in3d()) {
      return viewportRenderer.map.mapExtent().metresPerPixel();
    }
    Vector3 sight =
        session
            .latest()
            .camera()
            .position()
            .minus(new Vector3(point.east(), point.north(), landscape.terrain().heightAt(point)));
    return Math.toRadians(View.VERTICAL_FIELD_DEGREES)
        * sight.length()
        / viewportRenderer.scene.getHeight();
  }

  /** Whether a point is exactly that of a pin or a labelled point, as it is after snapping. */
  public boolean isSnapPoint(MapPoint point) {
    return drawing.symbols().stream()
        .anyMatch(it -> it.isSnapTarget() && it.at().onMap().equals(point));
  }

  /** The point of the terrain under the keyboard's cursor, or else under the mouse. */
  public Optional<MapPoint> pointedAt() {
    return aimsByKeys() ? keyCursor.ground() : groundPicker.pointedAt();
  }

  /** The point of the terrain in the middle of the picture. */
  public Optional<MapPoint> lookedAt() {
    return viewportLayout.in3d()
        ? aimIn3d(middle(viewportRenderer.scene))
        : aimOnMap(middle(viewportRenderer.map));
  }

  private void arrange(LayerSettings layerSettings) {
    viewportLayout.arrange(layerSettings.layout());
    compass.setVisible(viewportLayout.in3d());
    compass.setManaged(viewportLayout.in3d());
  }

  /** Shows the point under the mouse in the other view too, or the point that Enter would click. */
  private void linkCursor() {
    boolean linked = viewportLayout.in3d() && (hasLargeMap() || viewportRenderer.map.isHover());
    Optional<MapPoint> at = linked || aimsByKeys() ? pointedAt() : Optional.empty();
    keyCursor.show(aimsByKeys());
    setDrawing(
        "cursor",
        at
            .flatMap(point -> MapSymbol.on(landscape.terrain(), MapSymbol.Kind.CURSOR, point, ""))
            .stream()
            .toList());
  }

  private boolean aimsByKeys() {
    return groundPicker.aimsByKeys() && isFocused();
  }

  /** Enter clicks under the keyboard's cursor, which is in the middle until a tool is in hand. */
  private void press(KeyEvent key) {
    if (key.getCode().isModifierKey() || key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    groundPicker.useKeys();
    if (key.getCode() == KeyCode.ENTER && isFocused()) {
      keyCursor.ground().ifPresent(groundPicker::click);
    } else if (aimsByKeys() && !flightInput.isFlying() && keyCursor.press(key)) {
      key.consume();
    }
  }

  private List<KeyCursor.Picture> largePictures() {
    var scene =
        new KeyCursor.Picture(
            viewportRenderer.scene,
            this::aimIn3d,
            viewportRenderer.symbolLayer::snapPixels,
            Optional.empty());
    var map =
        new KeyCursor.Picture(
            viewportRenderer.map,
            this::aimOnMap,
            viewportRenderer.map::snapPixels,
            Optional.of(mapInput::pan));
    if (!hasLargeMap()) {
      return List.of(scene);
    }
    return viewportLayout.in3d() ? List.of(scene, map) : List.of(map);
  }

  /** Snaps to symbols first: a pin's head is drawn above its place, over other ground or sky. */
  private Optional<MapPoint> aimIn3d(Point2D pixel) {
    return viewportRenderer
        .symbolLayer
        .snap(pixel)
        .or(() -> viewportRenderer.groundAt(session.latest().camera(), pixel));
  }

  private Optional<MapPoint> aimOnMap(Point2D pixel) {
    return viewportRenderer.map.snap(pixel).or(() -> groundOnMap(pixel));
  }

  private Optional<MapPoint> groundOnMap(Point2D pixel) {
    return Optional.of(viewportRenderer.map.mapExtent().toMap(pixel.getX(), pixel.getY()))
        .filter(point -> !Double.isNaN(groundShown().heightAt(point)));
  }

  static boolean isForRoom(Node node) {
    return node.getStyleClass().contains(FOR_ROOM);
  }

  private static Point2D middle(Region view) {
    return new Point2D(view.getWidth() / 2, view.getHeight() / 2);
  }
}
