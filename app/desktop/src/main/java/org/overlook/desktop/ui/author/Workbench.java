package org.overlook.desktop.ui.author;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.overlook.core.authoring.Belongings;
import org.overlook.core.authoring.Draft;
import org.overlook.core.authoring.Edits;
import org.overlook.core.authoring.Review;
import org.overlook.core.field.Extras;
import org.overlook.core.tour.Course;
import org.overlook.core.tour.Viewpoints;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.draft.Framing;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;

/** What the editor's pages share: the draft, the view that it is made in, and its latest review. */
final class Workbench {
  final Draft draft;
  final Viewport viewport;
  final Shell shell;
  final Stylus stylus;

  private final Runnable redraw;
  private final ObjectProperty<Review> review = new SimpleObjectProperty<>(Review.NONE);
  private Site examined;
  private Examiner examiner;
  private long reviewed = -1;
  private boolean reviewing;
  private Extras kept;
  private boolean keeping;

  /** Takes what makes the pages anew, which typing must not do. */
  Workbench(Draft draft, Viewport viewport, Shell shell, Runnable redraw) {
    this.draft = draft;
    this.viewport = viewport;
    this.shell = shell;
    this.redraw = redraw;
    stylus = new Stylus(viewport, site());
    examined = site();
    examiner = new Examiner(examined);
    kept = draft.course().extras();
  }

  Site site() {
    return draft.course().site();
  }

  Stop stop() {
    return draft.stop().orElseThrow();
  }

  ObservableValue<Review> review() {
    return review;
  }

  void redraw() {
    redraw.run();
  }

  void edit(UnaryOperator<Pack> change) {
    draft.edit(change);
    redraw();
  }

  void editStop(UnaryOperator<Stop> change) {
    edit(pack -> Edits.changeStop(pack, draft.index(), change));
  }

  /** An edit that the control which made it shows already. */
  void type(String field, UnaryOperator<Pack> change) {
    draft.edit(draft.index() + "/" + field, System.nanoTime(), change);
  }

  void typeStop(String field, UnaryOperator<Stop> change) {
    type(field, pack -> Edits.changeStop(pack, draft.index(), change));
  }

  /** Goes to a stop, with its layers, sun and water. */
  void visit(int index) {
    draft.select(index);
    stylus.putDown();
    show(draft.index());
    redraw();
  }

  void show(int index) {
    if (index < draft.stops().size()) {
      Look look = draft.stops().get(index).look();
      viewport.session().applyLook(look, System.nanoTime());
      viewport.session().pilot().stretch(look.exaggeration());
      viewport.session().pilot().visit(draft.course().itinerary().viewAt(index));
    }
  }

  /** Undoes or redoes, and shows what that did to the view and to what lies over the terrain. */
  void travel(Consumer<Draft> step) {
    List<Object> scene = scene();
    Extras extras = draft.course().extras();
    step.accept(draft);
    if (!extras.equals(draft.course().extras())) {
      kept = draft.course().extras();
      viewport.session().fieldwork().bring(old -> kept);
    }
    if (scene.equals(scene())) {
      redraw();
    } else {
      visit(draft.index());
    }
  }

  Viewpoint view() {
    Landscape landscape = viewport.landscape();
    Viewpoint exact =
        Viewpoints.of(viewport.session().seen().camera(landscape.airspace()), landscape.terrain());
    return Framing.rounded(
        exact.place(), exact.altitudeMetres(), exact.headingDegrees(), exact.pitchDegrees());
  }

  /** A stop with the view, layers, sun and water that are showing. */
  Stop asShowing(Stop stop) {
    return stop.withView(view()).withLook(viewport.session().currentLook(System.nanoTime()));
  }

  void frame() {
    if (!reviewing && reviewed != draft.revision()) {
      startReview();
    }
    if (!keeping && !kept.equals(viewport.session().fieldwork().extras())) {
      keep(viewport.session().fieldwork().extras());
    }
  }

  static Belongings belongings(Course course, Extras showing, Viewport viewport, Shell shell) {
    try {
      return Belongings.of(
          course,
          showing,
          viewport.session().fieldwork().overlayFiles(),
          shell.environment().sites());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Object> scene() {
    return draft
        .stop()
        .map(it -> List.<Object>of(draft.index(), it.view(), it.look()))
        .orElse(List.of());
  }

  private void startReview() {
    Course course = draft.course();
    if (!examined.equals(course.site())) {
      examined = course.site();
      examiner = new Examiner(examined);
    }
    Examiner present = examiner;
    reviewing = true;
    reviewed = draft.revision();
    shell
        .jobs()
        .quietly(
            () -> Review.of(course, present),
            done -> {
              reviewing = false;
              review.set(done);
            });
  }

  private void keep(Extras showing) {
    Course course = draft.course();
    kept = showing;
    keeping = true;
    shell
        .jobs()
        .quietly(
            () -> belongings(course, showing, viewport, shell),
            done -> {
              keeping = false;
              if (kept.equals(showing)) {
                draft.replace(done.onto(draft.course()));
                done.notices().forEach(shell.notices()::show);
              }
            });
  }
}
