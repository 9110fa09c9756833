package org.overlook.desktop.ui;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.overlook.core.field.ShownMaps;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.world.flight.Pilot;
import org.overlook.desktop.ui.aircraft.AircraftChoice;
import org.overlook.desktop.ui.classroom.ClassScreen;
import org.overlook.desktop.ui.classroom.InstructorScreen;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.viewport.FlightInput;
import org.overlook.desktop.ui.viewport.Viewport;

/**
 * The window's observable state: which terrain it shows, and whether it leads or follows a class.
 */
final class WindowState {
  private final Jobs jobs;

  private final ObjectProperty<Optional<TerrainScreen>> screen =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<Optional<Viewport>> viewport =
      screen.map(shown -> shown.map(TerrainScreen::viewport));
  private final ObjectProperty<Optional<ClassScreen>> classScreen =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty atStart = new SimpleBooleanProperty(false);
  private final BooleanBinding inClass =
      Bindings.createBooleanBinding(() -> classScreen.get().isPresent(), classScreen);
  private final BooleanBinding ownsTerrain =
      Bindings.createBooleanBinding(
          () ->
              screen.get().isPresent()
                  && classScreen.get().map(ClassScreen::isInstructor).orElse(true),
          screen,
          classScreen);
  private final BooleanProperty riding = new SimpleBooleanProperty(false);
  private final BooleanBinding steering =
      Bindings.createBooleanBinding(
          () -> screen.get().isPresent() && !riding.get(), screen, riding);
  private final AircraftChoice aircraft;

  WindowState(Jobs jobs, AircraftChoice aircraft) {
    this.jobs = jobs;
    this.aircraft = aircraft;
  }

  AircraftChoice aircraft() {
    return aircraft;
  }

  /**
   * Whether this person may change the terrain and what is on it: true except for a student in a
   * class.
   */
  BooleanBinding ownsTerrain() {
    return ownsTerrain;
  }

  ObservableValue<Optional<TerrainScreen>> screen() {
    return screen;
  }

  ObservableValue<Optional<Viewport>> viewport() {
    return viewport;
  }

  ObservableValue<Optional<ClassScreen>> classScreen() {
    return classScreen;
  }

  /** The terrain's screen, unless it is only the start screen's backdrop. */
  ObservableValue<Optional<TerrainScreen>> screenInUse() {
    return Bindings.createObjectBinding(
        () -> screen.get().filter(it -> !atStart.get()), screen, atStart);
  }

  /** The class that the window leads. */
  ObservableValue<Optional<InstructorSession>> leading() {
    return classScreen.map(
        now ->
            now.filter(InstructorScreen.class::isInstance)
                .map(it -> ((InstructorScreen) it).session()));
  }

  /** Whether the start screen is up, with the terrain behind it. */
  BooleanProperty atStart() {
    return atStart;
  }

  BooleanBinding inClass() {
    return inClass;
  }

  /** Whether the person's own keys and mouse move the view. */
  BooleanBinding steering() {
    return steering;
  }

  Optional<FlightInput> flightInput() {
    return viewport.getValue().filter(shown -> steering.get()).map(Viewport::flightInput);
  }

  /** Gives the pilot an order, unless the view is someone else's. */
  void steer(Consumer<Pilot> order) {
    flightInput().ifPresent(flightInput -> order.accept(flightInput.pilot()));
  }

  void show(TerrainScreen next) {
    screen.set(Optional.of(next));
  }

  Optional<ShownMaps> maps() {
    return screen.get().map(shown -> shown.session().fieldwork().maps());
  }

  void enterClass(ClassScreen part) {
    atStart.set(false);
    classScreen.set(Optional.of(part));
  }

  /** Leaves any class, and goes on alone from the same view. */
  void leaveClass() {
    classScreen
        .get()
        .ifPresent(
            part -> {
              classScreen.set(Optional.empty());
              part.close();
              screen.get().ifPresent(shown -> goOnAlone(shown, part.isInstructor()));
              jobs.quietly(part::leave);
            });
  }

  /** A student keeps none of the class's layers, since a map may show the next class an answer. */
  private static void goOnAlone(TerrainScreen shown, boolean wasInstructor) {
    long nowNanos = System.nanoTime();
    shown.session().takeOverView();
    shown.session().clearGround(nowNanos);
    if (!wasInstructor) {
      shown.session().resetLook(nowNanos);
    }
    shown.lessonController().leaveClass();
  }

  /** Advances the class's session, or else the terrain's, by one frame, and draws it. */
  void frame(TerrainScreen shown, double seconds, long frameNanos) {
    classScreen
        .get()
        .ifPresentOrElse(
            part -> part.frame(seconds, frameNanos),
            () -> {
              shown.session().frame(shown.viewport().flightInput(), seconds, frameNanos);
              shown.viewport().setAircraftModel(aircraft.model().getValue());
            });
    riding.set(classScreen.get().filter(part -> !part.steers()).isPresent());
    shown.draw(seconds, frameNanos);
  }
}
