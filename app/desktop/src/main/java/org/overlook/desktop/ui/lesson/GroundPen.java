package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.overlook.core.classroom.quiz.Standing;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.core.tour.StopMarks;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;

/**
 * Drops a pin or outlines an area on the ground, and draws the truth and the class's answers there.
 */
final class GroundPen implements Pen {
  private static final int RING_POINTS = 48;

  private final Question question;
  private final Viewport viewport;
  private final Site site;
  private final boolean outlining;
  private final ToggleButton drawing;
  private final Button undo;
  private final List<Place> places = new ArrayList<>();
  private List<Object> drawn = List.of();

  GroundPen(Question question, Viewport viewport, Site site) {
    this.question = question;
    this.viewport = viewport;
    this.site = site;
    outlining = question.kind() == Question.Kind.AREA;
    drawing = wide(toggle(outlining ? "lesson.outline" : "lesson.pin"));
    drawing.setGraphic(
        new FontIcon(
            outlining ? MaterialDesignV.VECTOR_POLYGON : MaterialDesignM.MAP_MARKER_OUTLINE));
    drawing
        .selectedProperty()
        .addListener(
            (changed, was, on) ->
                viewport.onGroundClick(on ? Optional.of(this::touch) : Optional.empty()));
    viewport.tools().adopt(drawing);
    undo =
        iconOnly(
            button(
                "field.undo",
                MaterialDesignU.UNDO,
                () -> places.subList(Math.max(0, places.size() - 1), places.size()).clear()));
  }

  @Override
  public Node node() {
    Node hint =
        shownWhile(
            drawing.selectedProperty(),
            paragraph(Words.of(outlining ? "lesson.outline.how" : "lesson.pin.how"), "hint"));
    return styled(new VBox(outlining ? row(drawing, undo) : row(drawing), hint), "field");
  }

  @Override
  public Optional<Answer> answer() {
    return places.isEmpty()
        ? Optional.empty()
        : Optional.of(new Answer(question.id(), "", places, List.of()));
  }

  @Override
  public Optional<String> objection() {
    return outlining && places.size() < 3
        ? Optional.of(Words.of("lesson.outline.more"))
        : Optional.empty();
  }

  @Override
  public void restore(Answer given) {
    places.clear();
    places.addAll(given.places());
  }

  @Override
  public void show(Standing standing) {
    drawing.setDisable(standing.closed());
    drawing.setSelected(drawing.isSelected() && !standing.closed());
    undo.setDisable(standing.closed() || places.isEmpty());
    List<Object> wanted = List.of(List.copyOf(places), standing);
    if (!wanted.equals(drawn)) {
      drawn = wanted;
      List<Drawing> parts = new ArrayList<>();
      standing
          .drawings()
          .forEach(
              other -> parts.add(shape(other.places(), Mark.Kind.ANSWER, Stroke.Kind.ANSWER, "")));
      standing.reveal().ifPresent(shown -> parts.add(truth(shown.truth())));
      parts.add(shape(places, Mark.Kind.POINT, Stroke.Kind.MEASURE, Words.of("lesson.yours")));
      viewport.mark("question/" + question.id(), Drawing.of(parts));
    }
  }

  @Override
  public void putAway() {
    drawing.setSelected(false);

    viewport.mark("question/" + question.id(), Drawing.EMPTY);
  }

  private void touch(MapPoint point) {
    if (!outlining) {
      places.clear();
    }
    if (places.size() < Answer.MOST_POINTS) {
      places.add(site.frame().toPlace(point));
    }
  }

  /** A pin has a ring as wide as its tolerance. */
  private Drawing truth(Truth truth) {
    Drawing shape =
        shape(truth.places(), Mark.Kind.TRUTH, Stroke.Kind.TRUTH, Words.of("lesson.truth"));
    List<Stroke> rings = new ArrayList<>(shape.strokes());
    for (MapPoint centre : outlining ? List.<MapPoint>of() : site.onMap(truth.places())) {
      List<MapPoint> ring =
          IntStream.rangeClosed(0, RING_POINTS)
              .mapToObj(
                  i -> Vector3.towards(360.0 * i / RING_POINTS, 0).times(truth.toleranceMetres()))
              .map(out -> new MapPoint(centre.east() + out.east(), centre.north() + out.north()))
              .toList();
      rings.add(Stroke.along(site.terrain(), Stroke.Kind.TRUTH, ring));
    }
    return new Drawing(shape.marks(), rings);
  }

  /** Only one's own outline shows its corners. */
  private Drawing shape(List<Place> corners, Mark.Kind mark, Stroke.Kind stroke, String name) {
    List<Mark> marks =
        outlining && mark != Mark.Kind.POINT
            ? List.of()
            : corners.stream()
                .flatMap(it -> StopMarks.mark(site, mark, it, outlining ? "" : name).stream())
                .toList();
    List<MapPoint> ring =
        site.onMap(Stream.concat(corners.stream(), corners.stream().limit(1)).toList());
    return new Drawing(
        marks, outlining ? List.of(Stroke.along(site.terrain(), stroke, ring)) : List.of());
  }
}
