package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.storage.Setting;
import org.overlook.core.world.flight.InstrumentReadings;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.ui.kit.Preferences;

/**
 * A second picture of a {@link Viewport}, drawn at the size of its own screen. It takes no input,
 * and of the viewport's panels has only those that are {@linkplain Viewport#showToRoom for the
 * room}.
 */
public final class ViewportMirror extends BorderPane {
  private static final long PANELS_EVERY_NANOS = 250_000_000;

  /** The height of a view whose panels are copied at their own size. */
  private static final double USUAL_PIXELS = 500;

  private final Viewport viewport;
  private final TerrainSession session;
  private final ViewportRenderer source;
  private final ViewportRenderer renderer;
  private final Preferences preferences;
  private final MapMouseInput mapInput;
  private final ViewportLayout viewportLayout;
  private final PanelCopies docks;
  private final PanelCopies overlays;
  private Optional<SceneContents> copied = Optional.empty();
  private Optional<Sun> sun = Optional.empty();
  private long panelsNanos = System.nanoTime();

  ViewportMirror(
      Viewport viewport,
      ViewportRenderer source,
      ViewportRenderer renderer,
      Preferences preferences,
      PanelCopies docks,
      PanelCopies overlays) {
    this.session = viewport.session();
    this.viewport = viewport;
    this.source = source;
    this.renderer = renderer;
    this.preferences = preferences;
    this.docks = docks;
    this.overlays = overlays;
    mapInput = new MapMouseInput(renderer.map, viewport.flightInput());
    viewportLayout =
        new ViewportLayout(
            renderer,
            mapInput,
            viewport.landscape().terrain(),
            viewport.instrumentsShown(),
            preferences.of(Setting.SHOW_MAP));
    setCenter(new StackPane(viewportLayout, styled(overlays, "overlay")));
    docks.setAlignment(Pos.CENTER);
    overlays.setAlignment(Pos.TOP_RIGHT);
    overlays.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    StackPane.setAlignment(overlays, Pos.TOP_RIGHT);
    viewportLayout.cards.add(overlays);
    setBottom(docks);
    styled(this, "mirror").setMinSize(0, 0);
    setMouseTransparent(true);
    setAccessibleText(viewport.getAccessibleText());
  }

  /**
   * Call it for each frame, after the viewport is drawn.
   *
   * @param aside whether the viewport shows something that is not for the room, such as one
   *     student's work. The mirror then keeps its layers and drawings, and follows the person's own
   *     view.
   */
  public void draw(boolean aside, double seconds, long frameNanos) {
    if (!aside) {
      copied = source.drawn().map(it -> it.withDrawing(viewport.drawingForRoom()));
      sun = session.latest().sun();
      renderer.copyLook(source);
      viewportLayout.arrange(session.fieldwork().layers().get().layout());
    }
    SceneContents contents = copied.filter(it -> !aside).orElseGet(this::ownView);
    mapInput.follow(contents.view());
    renderer.draw(contents, sun, viewportLayout.in3d(), seconds, frameNanos);
    if (frameNanos - panelsNanos >= PANELS_EVERY_NANOS) {
      panelsNanos = frameNanos;
      viewportLayout.uncoverQuestionPoints();
      viewportLayout.instruments.show(
          InstrumentReadings.of(contents.view(), contents.camera(), renderer.groundShown()),
          preferences.units());
      viewportLayout.scale.show(renderer.map.mapExtent(), preferences.units());
      if (!aside && getWidth() > 0) {
        List.of(docks, overlays).forEach(it -> it.refresh(getHeight() / USUAL_PIXELS, getWidth()));
      }
    }
  }

  /** Whether the latest frame differed from the one before, or has more to refine. */
  public boolean isChanging() {
    return renderer.isChanging();
  }

  private SceneContents ownView() {
    View own = session.pilot().view();
    return new SceneContents(
        own,
        own.camera(session.pilot().airspace()),
        copied.map(SceneContents::exaggeration).orElseGet(session::exaggeration),
        copied.map(SceneContents::boulders).orElse(List.of()),
        List.of(),
        copied.map(SceneContents::drawing).orElse(MapDrawing.EMPTY));
  }
}
