package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.overlook.core.classroom.aircraft.Model;
import org.overlook.core.field.Paintwork;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.storage.Setting;
import org.overlook.core.world.flight.Flying;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.Track;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.render.map.MapView;
import org.overlook.desktop.render.map.MarkLayer;
import org.overlook.desktop.render.map.Perspective;
import org.overlook.desktop.render.scene.ChunkedGround;
import org.overlook.desktop.render.scene.Daylight;
import org.overlook.desktop.render.scene.Fleet;
import org.overlook.desktop.render.scene.Quality;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Lens;

/**
 * Draws each frame in 3D and on the map. When nothing has changed, it lets JavaFX paint nothing.
 */
final class Picture {
  final TerrainView scene;
  final MapView map;
  final MarkLayer marks = styled(new MarkLayer(), "in-3d");

  private final Preferences preferences;
  private final Daylight daylight;
  private final Track track = new Track();
  private final Quality quality = new Quality();
  private Paintwork paint;
  private Optional<Scenery> last = Optional.empty();
  private Model worn = Model.DEFAULT;
  private List<Object> lastSetting = List.of();
  private boolean settled;
  private boolean baking;
  private boolean changing;

  Picture(Landscape landscape, Shell shell) {
    preferences = shell.preferences();
    paint = new Paintwork(landscape, landscape, Optional.empty());
    ChunkedGround ground = new ChunkedGround(landscape, shell.workers());
    scene = new TerrainView(landscape, ground);
    daylight = new Daylight(landscape, scene, ground, shell.workers());
    map = new MapView(landscape.terrain(), shell.jobs()::quietly);
  }

  Paintwork paint() {
    return paint;
  }

  void repaint(Paintwork fresh) {
    if (!fresh.in3d().equals(paint.in3d())) {
      daylight.repaint(fresh.in3d());
    }
    paint = fresh;
  }

  void wear(Model model) {
    worn = model;
  }

  /** The 3D view is left alone unless it is showing. */
  void draw(Scenery scenery, Optional<Sun> sun, boolean in3d, double seconds, long frameNanos) {
    View view = scenery.view();
    track.record(view);
    boolean moving = last.map(scenery::movesIn3dFrom).orElse(true);
    boolean redrawn = !last.map(Scenery::drawing).equals(Optional.of(scenery.drawing()));
    last = Optional.of(scenery);
    List<Vector3> flown = preferences.isOn(Setting.SHOW_PATH) ? track.points() : List.of();
    Quality.Level adapted =
        quality.next(moving ? uncapped(seconds) : seconds, moving, settled && !baking);
    Quality.Level level = preferences.isOn(Setting.ADAPTIVE_QUALITY) ? adapted : Quality.Level.BEST;
    List<Object> setting =
        List.of(
            in3d,
            paint.in3d().airspace(),
            level,
            flown,
            worn,
            scene.getLayoutBounds(),
            map.outlook());
    boolean reset = !setting.equals(lastSetting);
    lastSetting = setting;
    // Before its first layout the view is a point, for which any mesh is fine enough.
    if (in3d && scene.getWidth() > 0 && (moving || baking || !settled || reset)) {
      scene.exaggerate(scenery.exaggeration());
      scene.wear(worn);
      scene.show(scenery.boulders());
      scene.show(scenery.fleet(), scenery.camera());
      settled = scene.draw(view, scenery.camera(), flown, level).settled();
    }
    if (moving || redrawn || reset) {
      boolean seesFromHere = in3d || view instanceof Flying;
      map.mark(
          view.pose(),
          seesFromHere ? (in3d ? scene.lens(view.pose()).halfWidthDegrees() : 30) : 0,
          flown);
      map.dot(scenery.boulders().stream().map(boulder -> boulder.position().onMap()).toList());
      map.show(scenery.drawing());
      marks.show(
          in3d ? inSight(scenery) : Drawing.EMPTY,
          new Perspective(scene.lens(scenery.camera()), paint.in3d().airspace()),
          true);
    }
    map.paint(paint.onMap(), paint.contours(), frameNanos);
    baking = in3d && daylight.follow(sun.flatMap(this::direction));
    changing = moving || redrawn || reset || baking || (in3d && !settled);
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

  /** An aircraft that is too near to draw has no name tag either. */
  private Drawing inSight(Scenery scenery) {
    Vector3 eye = scenery.camera().position();
    List<Mark> seen =
        scenery.drawing().marks().stream()
            .filter(it -> !it.isPerson() || it.at().minus(eye).length() > Fleet.TOO_NEAR_METRES)
            .toList();
    Drawing drawing = new Drawing(seen, scenery.drawing().strokes());
    Terrain shown = groundShown();
    return shown.equals(paint.in3d().terrain()) ? drawing : drawing.on(shown);
  }

  /** A frame that is long only because Options limit the rate is no sign of a slow computer. */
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
