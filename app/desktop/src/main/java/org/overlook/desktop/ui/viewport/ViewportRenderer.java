package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.geometry.Point2D;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.field.PaintedLandscape;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.core.storage.Setting;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.FlightTrack;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.render.map.LensProjection;
import org.overlook.desktop.render.map.MapView;
import org.overlook.desktop.render.map.SymbolLayer;
import org.overlook.desktop.render.scene.AdaptiveQuality;
import org.overlook.desktop.render.scene.ChunkedGround;
import org.overlook.desktop.render.scene.ClassmateAircraft;
import org.overlook.desktop.render.scene.LightBaker;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Lens;

/**
 * Draws each frame in 3D and on the map. When nothing has changed, it lets JavaFX paint nothing.
 */
final class ViewportRenderer {
  final TerrainView scene;
  final MapView map;
  final SymbolLayer symbolLayer = styled(new SymbolLayer(), "in-3d");

  private final Preferences preferences;
  private final ChunkedGround ground;
  private final LightBaker lightBaker;
  private final FlightTrack track = new FlightTrack();
  private final AdaptiveQuality quality = new AdaptiveQuality();
  private PaintedLandscape paint;
  private Optional<SceneContents> last = Optional.empty();
  private AircraftModel shownModel = AircraftModel.DEFAULT;
  private List<Object> lastSetting = List.of();
  private boolean settled;
  private boolean baking;
  private boolean changing;

  ViewportRenderer(Landscape landscape, Jobs jobs, Preferences preferences, Executor workers) {
    this.preferences = preferences;
    paint = new PaintedLandscape(landscape, landscape, Optional.empty());
    ground = new ChunkedGround(landscape, workers);
    scene = new TerrainView(landscape, ground);
    lightBaker = new LightBaker(landscape, scene, ground, workers);
    map = new MapView(landscape.terrain(), jobs::quietly);
  }

  void repaint(PaintedLandscape fresh) {
    if (!fresh.in3d().equals(paint.in3d())) {
      lightBaker.repaint(fresh.in3d());
    }
    paint = fresh;
  }

  void setAircraftModel(AircraftModel model) {
    shownModel = model;
  }

  void clearTrack() {
    track.clear();
  }

  /** Draws one frame. The 3D view is skipped unless {@code in3d}. */
  void draw(
      SceneContents sceneContents,
      Optional<Sun> sun,
      boolean in3d,
      double seconds,
      long frameNanos) {
    View view = sceneContents.view();
    track.record(view);
    boolean moving = last.map(sceneContents::movesIn3dFrom).orElse(true);
    boolean redrawn =
        !last.map(SceneContents::drawing).equals(Optional.of(sceneContents.drawing()));
    last = Optional.of(sceneContents);
    List<Vector3> flown = preferences.isOn(Setting.SHOW_PATH) ? track.points() : List.of();
    AdaptiveQuality.Level adapted =
        quality.next(moving ? uncapped(seconds) : seconds, moving, settled && !baking);
    AdaptiveQuality.Level level =
        preferences.isOn(Setting.ADAPTIVE_QUALITY) ? adapted : AdaptiveQuality.Level.BEST;
    List<Object> setting =
        List.of(
            in3d,
            paint.in3d().airspace(),
            level,
            flown,
            shownModel,
            scene.getLayoutBounds(),
            map.mapExtent());
    boolean reset = !setting.equals(lastSetting);
    lastSetting = setting;
    // Before its first layout the view has no size, and the coarsest mesh would count as settled.
    if (in3d && scene.getWidth() == 0) {
      ground.begin(sceneContents.camera());
    } else if (in3d && (moving || baking || !settled || reset)) {
      scene.exaggerate(sceneContents.exaggeration());
      scene.setAircraftModel(shownModel);
      scene.show(sceneContents.boulders());
      scene.show(sceneContents.fleet(), sceneContents.camera());
      settled = scene.draw(view, sceneContents.camera(), flown, level).settled();
    }
    if (moving || redrawn || reset) {
      boolean seesFromHere = in3d || view instanceof AircraftView;
      map.showViewer(
          view.pose(),
          seesFromHere ? (in3d ? scene.lens(view.pose()).halfWidthDegrees() : 30) : 0,
          flown);
      map.showDots(
          sceneContents.boulders().stream().map(boulder -> boulder.position().onMap()).toList());
      map.show(sceneContents.drawing());
      scene.showPlanes(sceneContents.drawing().planes());
      symbolLayer.show(
          in3d ? inSight(sceneContents) : MapDrawing.EMPTY,
          new LensProjection(scene.lens(sceneContents.camera()), paint.in3d().airspace()),
          true);
    }
    map.paint(paint.onMap(), paint.contours(), frameNanos);
    baking = in3d && lightBaker.follow(sun.flatMap(this::direction));
    changing = moving || redrawn || reset || baking || (in3d && !settled);
  }

  /** Takes the layers, the water and the aircraft model of another view of the same landscape. */
  void copyLook(ViewportRenderer other) {
    repaint(other.paint);
    shownModel = other.shownModel;
    if (other.track.points().isEmpty()) {
      track.clear();
    }
    scene.water().copy(other.scene.water());
  }

  /** What the latest frame showed. */
  Optional<SceneContents> drawn() {
    return last;
  }

  boolean isChanging() {
    return changing;
  }

  /** The ground that is drawn: the terrain, the one that it is compared with, or a blend. */
  Terrain groundShown() {
    return paint.in3d().airspace().terrain();
  }

  /** The point of the terrain at a pixel of the 3D view. */
  Optional<MapPoint> groundAt(Pose camera, Point2D pixel) {
    Lens lens = scene.lens(camera);
    return paint
        .in3d()
        .airspace()
        .hit(lens.eye(), lens.rayThrough(pixel.getX(), pixel.getY()))
        .map(Vector3::onMap);
  }

  /**
   * The drawing for the 3D view. It leaves out the name tags of aircraft that are too near to draw.
   */
  private MapDrawing inSight(SceneContents sceneContents) {
    Vector3 eye = sceneContents.camera().position();
    List<MapSymbol> seen =
        sceneContents.drawing().symbols().stream()
            .filter(
                it ->
                    !it.isPerson()
                        || it.at().minus(eye).length() > ClassmateAircraft.TOO_NEAR_METRES)
            .toList();
    MapDrawing drawing =
        new MapDrawing(seen, sceneContents.drawing().strokes(), sceneContents.drawing().planes());
    Terrain shown = groundShown();
    return (shown.equals(paint.in3d().terrain()) ? drawing : drawing.on(shown)).withPlaneLines();
  }

  /**
   * Scales a frame's time for the rate limit in Options, so that a limited rate is not taken for a
   * slow computer.
   */
  private double uncapped(double seconds) {
    return seconds * Math.min(1, preferences.stored().frameRate().orElse(60) / 60.0);
  }

  private Optional<Vector3> direction(Sun sun) {
    return paint
        .in3d()
        .terrain()
        .frame()
        .map(frame -> sun.direction(frame.origin().latitudeDegrees()));
  }
}
