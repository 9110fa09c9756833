package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import org.overlook.core.field.GroundPainter;
import org.overlook.core.field.HydrologyCache;
import org.overlook.core.field.WaterOutline;
import org.overlook.core.session.StopLook;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.tour.StopSymbols;
import org.overlook.core.tour.Viewpoints;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.map.LensProjection;
import org.overlook.desktop.render.map.SymbolLayer;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.render.scene.WaterSheet;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.mesh.TexturedMesh;

/**
 * What a still picture of a stop shows: its layers, sun and water, and what it puts on the ground.
 */
public record StopScene(Landscape landscape, Pose camera, Consumer<TerrainView> dressing) {
  /** Builds the scene. It is slow, and any thread may call it. */
  public static StopScene of(OpenLesson openLesson, int index, Optional<Pose> otherCamera) {
    Stop stop = openLesson.lesson().stops().get(index);
    StopLook look = StopLook.of(stop.look(), openLesson.site().frame());
    HydrologyCache hydrologyCache = new HydrologyCache(openLesson.site().terrain());
    Landscape lit =
        look.paint(
            new GroundPainter(openLesson.landscape(), hydrologyCache),
            openLesson.importedLayers(),
            List.of(),
            openLesson.site().frame());
    HydrologyCache shown =
        hydrologyCache.shown(
            openLesson.importedLayers().comparison(), look.layerSettings().blend());
    Optional<TexturedMesh> shore =
        look.flooded(shown).map(wet -> WaterOutline.around(shown.terrain(), wet));
    Pose camera =
        otherCamera.orElseGet(
            () -> Viewpoints.pose(stop.view(), openLesson.landscape().airspace()));
    return new StopScene(
        lit,
        camera,
        view -> {
          view.exaggerate(look.layerSettings().exaggeration());
          view.water()
              .show(
                  shore.filter(it -> it.triangles() > 0).map(WaterSheet::of),
                  look.measurement().metres());
          SymbolLayer symbolLayer = styled(new SymbolLayer(), "in-3d");
          symbolLayer.setManaged(false);
          symbolLayer.resize(view.getWidth(), view.getHeight());
          view.getScene().getStylesheets().add(Widgets.mainSheet());
          ((Group) view.getParent()).getChildren().add(symbolLayer);
          symbolLayer.show(
              StopSymbols.of(stop, openLesson.site()).on(lit.airspace().terrain()),
              new LensProjection(view.lens(camera), lit.airspace()),
              true);
        });
  }
}
