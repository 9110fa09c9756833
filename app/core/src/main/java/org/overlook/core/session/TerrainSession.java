package org.overlook.core.session;

import java.util.List;
import java.util.Optional;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.ImportedLayers;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.Measurement;
import org.overlook.core.ownmap.OwnMap;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.tour.TourPlayer;
import org.overlook.core.world.OwnWorld;
import org.overlook.core.world.World;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.flight.ViewTransition;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Question;

/**
 * An open terrain: the camera, the layers, the sun, the measurements and any lesson. Someone who is
 * alone calls {@link #frame}; in a class, the instructor's or student's session makes the frames.
 * One thread uses it.
 */
public final class TerrainSession {
  private final Landscape landscape;
  private final Pilot pilot;
  private final OwnWorld ownWorld;
  private final Fieldwork fieldwork;
  private final OwnMap ownMap;
  private final ViewTransition viewTransition;
  private Optional<LessonRun> lesson = Optional.empty();
  private Optional<QuickQuestion> quickQuestion = Optional.empty();
  private World world;
  private ViewFrame latest;

  public TerrainSession(Landscape landscape, long nowNanos) {
    this.landscape = landscape;
    pilot = new Pilot(landscape.airspace());
    ownWorld = new OwnWorld(landscape.terrain(), nowNanos);
    fieldwork = new Fieldwork(landscape.drape(), nowNanos);
    ownMap = new OwnMap(landscape.terrain(), fieldwork);
    viewTransition = new ViewTransition(landscape.airspace());
    world = ownWorld;
    View first = pilot.view();
    latest = new ViewFrame(first, first.camera(landscape.airspace()), List.of(), Optional.empty());
  }

  /** The landscape as it was opened, with no layers. */
  public Landscape landscape() {
    return landscape;
  }

  /** The person's own view, which is not the one shown while they follow someone else. */
  public Pilot pilot() {
    return pilot;
  }

  /** The sun and boulders of someone who is alone or leads. */
  public OwnWorld ownWorld() {
    return ownWorld;
  }

  /** The world in the latest frame: the person's own, or their instructor's. */
  public World world() {
    return world;
  }

  public Fieldwork fieldwork() {
    return fieldwork;
  }

  public OwnMap ownMap() {
    return ownMap;
  }

  public Optional<LessonRun> lesson() {
    return lesson;
  }

  /** The quick question that the class had on its screens in the latest frame. */
  public Optional<QuickQuestion> quickQuestion() {
    return quickQuestion;
  }

  public ViewFrame latest() {
    return latest;
  }

  /** What the latest frame showed, with any turn of the head. */
  public View seen() {
    return latest.camera().equals(latest.view().camera(landscape.airspace()))
        ? latest.view()
        : new AircraftView(latest.camera(), 0, 0, 0, FlightControls.RELEASED, true);
  }

  /**
   * The vertical exaggeration of the latest frame. An orbit carries its own, so that it looks the
   * same at every station.
   */
  public double exaggeration() {
    return latest
        .view()
        .orbit()
        .map(OrbitView::stretch)
        .orElse(fieldwork.layers().get().exaggeration());
  }

  /** Sets the layers, water and sun as a lesson's stop has them. */
  public void applyLook(Look look, long nowNanos) {
    StopLook shown = StopLook.of(look, landscape.terrain().frame().orElseThrow());
    fieldwork.layers().set(shown.layerSettings(), nowNanos);
    fieldwork.measurement().set(shown.measurement(), nowNanos);
    ownWorld.setSun(shown.sun(), nowNanos);
  }

  /** The layers, water and sun that are showing, for a stop to keep. */
  public Look currentLook(long nowNanos) {
    return new StopLook(
            fieldwork.layers().get(), fieldwork.measurement().get(), ownWorld.sunAt(nowNanos))
        .toLook(landscape.terrain().frame().orElseThrow());
  }

  /** Plays a lesson of this terrain outside a class, as homework or for practice. */
  public LessonRun playAlone(OpenLesson openLesson, Quiz quiz, int stop, long nowNanos) {

    return begin(LessonRun.guided(this, openLesson, quiz, () -> 0, stop, nowNanos), nowNanos);
  }

  /** Ends any lesson, and leaves the ground as it is. */
  public void closeLesson(long nowNanos) {
    lesson.ifPresent(ended -> fieldwork.allow(Optional.empty(), nowNanos));
    lesson.filter(ended -> ended.quiz() instanceof Homework).ifPresent(ended -> ownMap.begin());
    fieldwork.maps().offerOnly(Optional.empty());
    lesson = Optional.empty();
  }

  /** Removes the measurement and the boulders, so that the next class does not find them. */
  public void clearGround(long nowNanos) {
    fieldwork.showOwn();
    fieldwork.allow(Optional.empty(), nowNanos);
    fieldwork.measurement().set(Measurement.NONE, nowNanos);
    ownWorld.boulderMaster().clear(nowNanos);
  }

  /** Puts the layers, maps and sun back as they were when the terrain was opened. */
  public void resetLook(long nowNanos) {
    fieldwork.layers().set(LayerSettings.AT_FIRST, nowNanos);
    fieldwork.changeImportedLayers(
        old -> new ImportedLayers(landscape.drape(), Optional.empty(), List.of()));
    ownWorld.setSun(Optional.empty(), nowNanos);
  }

  /** Makes the view that is shown the person's own, to go on from there. */
  public void takeOverView() {
    pilot.jumpTo(latest.view());
  }

  /** Makes a frame for someone who is alone, some seconds after the last. */
  public ViewFrame frame(ViewInput input, double seconds, long frameNanos) {
    showQuick(Optional.empty(), frameNanos);
    fieldwork.showOwn();
    advanceLesson(frameNanos);
    input.setRole(ViewInput.Role.PILOT);
    View view = steer(input, seconds, frameNanos);
    ownWorld.pass(view, pilot.takeJump(), frameNanos);
    return show(view, ownWorld, input, seconds, frameNanos);
  }

  LessonRun begin(LessonRun run, long nowNanos) {
    closeLesson(nowNanos);
    lesson = Optional.of(run);
    if (run.quiz() instanceof Homework homework) {
      ownMap.keepIn(homework);
    }
    return run;
  }

  Optional<TourPlayer> tourPlayer() {
    return lesson.flatMap(LessonRun::tourPlayer);
  }

  void showQuick(Optional<QuickQuestion> now, long frameNanos) {
    quickQuestion = now;
    fieldwork.withholdProfile(
        now.filter(
                it ->
                    it.question().kind() == Question.Kind.PROFILE
                        && it.quiz().kind() == Quiz.Kind.ATTENDING
                        && !it.state().closed())
            .isPresent(),
        frameNanos);
  }

  void advanceLesson(long frameNanos) {
    lesson.ifPresent(run -> run.advance(frameNanos));
  }

  /** Moves the pilot on by the input, or else by the lesson's tour. */
  View steer(ViewInput input, double seconds, long frameNanos) {
    input.movePilot(seconds);
    tourPlayer().ifPresent(tour -> tour.steer(frameNanos));
    return pilot.view();
  }

  /** Flies the camera from where it is to the views that are shown next. */
  void flyOver(ViewInput input) {
    if (!input.reducesMotion()) {
      viewTransition.start(latest.camera());
    }
  }

  ViewFrame show(View view, World around, ViewInput input, double seconds, long frameNanos) {
    world = around;
    ownMap.frame(frameNanos);
    Pose turned = input.turnHead(view.camera(landscape.airspace()), seconds);
    latest =
        new ViewFrame(
            view,
            viewTransition.advance(turned, seconds),
            world.bouldersAt(frameNanos),
            world.sunAt(frameNanos));
    pilot.stretch(fieldwork.layers().get().exaggeration());
    return latest;
  }
}
