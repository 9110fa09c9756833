package org.overlook.app.ui.lesson;

import static org.overlook.app.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import org.overlook.app.course.Course;
import org.overlook.app.field.Painter;
import org.overlook.app.field.Shore;
import org.overlook.app.field.Study;
import org.overlook.app.field.Waterworks;
import org.overlook.app.flight.Pose;
import org.overlook.app.landscape.Landscape;
import org.overlook.app.map.MarkLayer;
import org.overlook.app.map.Perspective;
import org.overlook.app.scene.TerrainView;
import org.overlook.app.scene.WaterSheet;
import org.overlook.app.tour.Looks;
import org.overlook.app.tour.StopMarks;
import org.overlook.app.tour.Viewpoints;
import org.overlook.app.ui.kit.Widgets;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.mesh.Surface;
import org.overlook.terrain.shade.Sunlight;

/**
 * What a still picture of a stop shows: its layers, sun and water, and what it puts on the ground.
 */
public record StopScene(Landscape landscape, Pose camera, Consumer<TerrainView> dressing) {
  /** Takes a moment, on any thread. */
  public static StopScene of(Course course, int index, Optional<Pose> otherCamera) {
    Stop stop = course.lesson().stops().get(index);
    Look look = stop.look();
    Waterworks waterworks = new Waterworks(course.site().terrain());
    Landscape painted =
        new Painter(course.landscape(), waterworks)
            .paint(
                new Painter.Order(Looks.layers(look), course.extras(), List.of(), List.of(), false),
                share -> {})
            .in3d();
    double latitude = course.site().frame().origin().latitudeDegrees();
    Landscape lit =
        Looks.sun(look)
            .map(
                sun ->
                    painted.withSunlight(Sunlight.real(painted.relief(), sun.direction(latitude))))
            .orElse(painted);
    Waterworks shown = waterworks.shown(course.extras().comparison(), look.blend());
    Study flood = Looks.study(look, course.site().frame());
    Optional<Surface> shore =
        look.water()
            .map(
                water ->
                    Shore.around(
                        shown.terrain(),
                        shown
                            .flood(flood.points().stream().findFirst(), share -> {})
                            .at(flood.metres())
                            .cells()));
    Pose camera =
        otherCamera.orElseGet(() -> Viewpoints.pose(stop.view(), course.landscape().airspace()));
    return new StopScene(
        lit,
        camera,
        view -> {
          view.exaggerate(look.exaggeration());
          view.water()
              .show(shore.filter(it -> it.triangles() > 0).map(WaterSheet::of), flood.metres());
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
