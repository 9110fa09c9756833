package org.overlook.app.ui;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.overlook.app.landscape.Landscape;
import org.overlook.app.session.TerrainSession;
import org.overlook.app.ui.aircraft.AircraftChoice;
import org.overlook.app.ui.classroom.Role;
import org.overlook.app.ui.field.FieldTools;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.lesson.Lessons;
import org.overlook.app.ui.viewport.Helm;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.app.ui.world.WorldTools;
import org.overlook.terrain.drape.Drape;

/** What the window is doing: which terrain it shows, and what part it plays in a class. */
final class Outing {
  private final Shell shell;
  private final ObjectProperty<Optional<Viewport>> viewport =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Role>> role = new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty atStart = new SimpleBooleanProperty(false);
  private final BooleanBinding inClass =
      Bindings.createBooleanBinding(() -> role.get().isPresent(), role);
  private final BooleanBinding master =
      Bindings.createBooleanBinding(
          () -> viewport.get().isPresent() && role.get().map(Role::isInstructor).orElse(true),
          viewport,
          role);
  private final BooleanProperty riding = new SimpleBooleanProperty(false);
  private final BooleanBinding steering =
      Bindings.createBooleanBinding(
          () -> viewport.get().isPresent() && !riding.get(), viewport, riding);
  private final AircraftChoice aircraft;
  private Optional<FieldTools> field = Optional.empty();
  private Optional<Lessons> lessons = Optional.empty();
  private Optional<WorldTools> tools = Optional.empty();

  Outing(Shell shell) {
    this.shell = shell;
    this.aircraft = new AircraftChoice(shell);
  }

  AircraftChoice aircraft() {
    return aircraft;
  }

  /** Whether the terrain and what is on it are this person's to change. */
  BooleanBinding master() {
    return master;
  }

  ObservableValue<Optional<Viewport>> viewport() {
    return viewport;
  }

  ObservableValue<Optional<Role>> role() {
    return role;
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

  Optional<Helm> helm() {
    return viewport.get().filter(shown -> steering.get()).map(Viewport::helm);
  }

  void show(Landscape landscape) {
    TerrainSession session = new TerrainSession(landscape, System.nanoTime());
    Viewport shown = new Viewport(session, shell);
    viewport
        .get()
        .filter(before -> before.landscape().terrain().equals(landscape.terrain()))
        .ifPresent(before -> session.pilot().jumpTo(before.session().latest().view()));
    shown.instrumentsShown().bind(atStart.not());
    tools = Optional.of(new WorldTools(shown, master, inClass));
    field = Optional.of(new FieldTools(shown, shell, steering, master));
    lessons = Optional.of(new Lessons(shown, shell));
    viewport.set(Optional.of(shown));
  }

  Optional<Lessons> lessons() {
    return lessons;
  }

  Optional<FieldTools> field() {
    return field;
  }

  void drape(Optional<Drape> drape) {
    viewport
        .get()
        .ifPresent(shown -> shown.session().fieldwork().bring(extras -> extras.withDrape(drape)));
  }

  void take(Role part) {
    atStart.set(false);
    role.set(Optional.of(part));
  }

  /** Leaves any class, and goes on alone from the same view. */
  void leaveClass() {
    role.get()
        .ifPresent(
            part -> {
              role.set(Optional.empty());
              part.close();
              viewport.get().ifPresent(shown -> shown.session().takeOverView());
              lessons.ifPresent(Lessons::leaveClass);
              shell.jobs().quietly(part::leave);
            });
  }

  /** The session makes the frame, the panels catch up with it, and then it is drawn. */
  void frame(double seconds, long frameNanos) {
    viewport
        .get()
        .ifPresent(
            shown -> {
              if (role.get().isPresent()) {
                role.get().get().frame(seconds, frameNanos);
              } else {
                shown.session().frame(shown.helm(), seconds, frameNanos);
                shown.wear(aircraft.model().getValue());
              }
              riding.set(role.get().filter(part -> !part.steers()).isPresent());
              lessons.ifPresent(Lessons::frame);
              field.ifPresent(strip -> strip.frame(frameNanos));
              shown.draw(seconds, frameNanos);
            });
  }

  void refreshTools(long frameNanos) {
    tools.ifPresent(shown -> shown.refresh(frameNanos));
  }
}
