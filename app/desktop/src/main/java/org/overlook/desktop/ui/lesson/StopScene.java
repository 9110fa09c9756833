package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import org.overlook.core.field.Painter;
import org.overlook.core.field.Shore;
import org.overlook.core.field.Waterworks;
import org.overlook.core.session.StopLook;
import org.overlook.core.tour.Course;
import org.overlook.core.tour.StopMarks;
import org.overlook.core.tour.Viewpoints;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.map.MarkLayer;
import org.overlook.desktop.render.map.Perspective;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.render.scene.WaterSheet;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.mesh.Surface;

/**
 * What a still picture of a stop shows: its layers, sun and water, and what it puts on the ground.
 */
public record StopScene(Landscape landscape, Pose camera, Consumer<TerrainView> dressing) {
  /** Takes a moment, on any thread. */
  public static StopScene of(Course course, int index, Optional<Pose> otherCamera) {
    Stop stop = course.lesson().stops().get(index);
    StopLook look = StopLook.of(stop.look(), course.site().frame());
    Waterworks waterworks = new Waterworks(course.site().terrain());
    Landscape lit =
        look.paint(
            new Painter(course.landscape(), waterworks),
            course.extras(),
            List.of(),
            course.site().frame());
    Waterworks shown = waterworks.shown(course.extras().comparison(), look.layers().blend());
    Optional<Surface> shore = look.flooded(shown).map(wet -> Shore.around(shown.terrain(), wet));
    Pose camera =
        otherCamera.orElseGet(() -> Viewpoints.pose(stop.view(), course.landscape().airspace()));
    return new StopScene(
        lit,
        camera,
        view -> {
          view.exaggerate(look.layers().exaggeration());
          view.water()
              .show(
                  shore.filter(it -> it.triangles() > 0).map(WaterSheet::of),
                  look.study().metres());
          MarkLayer marks = styled(new MarkLayer(), "in-3d");
          marks.setManaged(false);
          marks.resize(view.getWidth(), view.getHeight());
          view.getScene().getStylesheets().add(Widgets.mainSheet());
          ((Group) view.getParent()).getChildren().add(marks);
          marks.show(
              StopMarks.of(stop, course.site()).on(lit.airspace().terrain()),
              new Perspective(view.lens(camera), lit.airspace()),
              true);
        });
  }
}
