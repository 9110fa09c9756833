package org.overlook.desktop.ui.aircraft;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import org.overlook.core.classroom.aircraft.Locker;
import org.overlook.core.classroom.aircraft.Model;
import org.overlook.core.storage.Settings;
import org.overlook.desktop.render.scene.Aircraft;
import org.overlook.desktop.ui.kit.Chooser;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.vrml.Vec;

/** The aircraft that this person flies. It is remembered, and so is the last model of their own. */
public final class AircraftChoice {
  private static final String CHOSEN = "aircraft";
  private static final String OWN = "own";
  private static final String OWN_FILE = "aircraftFile";

  /** The first terrain has the processor until then. */
  private static final int PREPARE_AFTER_SECONDS = 4;

  private final Shell shell;
  private final Settings settings;
  private final Locker locker;
  private final ObjectProperty<Model> model = new SimpleObjectProperty<>(Model.DEFAULT);
  private Optional<Model> own = Optional.empty();
  private List<String> warnings = List.of();

  public AircraftChoice(Shell shell) {
    this.shell = shell;
    this.settings = shell.preferences().stored();
    this.locker = new Locker(shell.home().settings());
    try {
      own = locker.load();
    } catch (IOException damaged) {
      warnings = List.of(shell.jobs().explain(damaged));
    }
    String chosen = settings.text(CHOSEN);
    (chosen.equals(OWN) ? own : Model.shipped(chosen)).ifPresent(model::set);
    Model first = model.get();
    CompletableFuture.delayedExecutor(PREPARE_AFTER_SECONDS, TimeUnit.SECONDS)
        .execute(() -> Aircraft.prepare(first));
  }

  public ObservableValue<Model> model() {
    return model;
  }

  /** Opens the sheet. A choice takes effect as it is made. */
  public void show() {
    Button done = button("aircraft.done", shell.sheets()::close, Styles.ACCENT);
    shell.sheets().show(Words.of("aircraft.title"), new ChoiceSheet(this), done);
  }

  Optional<Model> own() {
    return own;
  }

  String ownName() {
    return new File(settings.text(OWN_FILE)).getName();
  }

  List<String> warnings() {
    return warnings;
  }

  void choose(Model chosen) {
    model.set(chosen);
    settings.setText(CHOSEN, chosen.isCustom() ? OWN : chosen.id());
  }

  void turnOwn(Vec axis) {
    own.ifPresent(before -> keep(before.turned(axis)));
  }

  void browse() {
    new Chooser(shell, "aircraft.browse.title")
        .listing("aircraft.browse.models", "*.wrl", "*.WRL", "*.wrz", "*.WRZ", "*.vrml", "*.gz")
        .beside(Optional.of(new File(settings.text(OWN_FILE)).toPath()))
        .open()
        .ifPresent(this::open);
  }

  private void open(Path file) {
    shell
        .jobs()
        .run(
            Words.of("aircraft.reading", file.getFileName()),
            progress -> Model.read(file),
            reading -> {
              settings.setText(OWN_FILE, file.toAbsolutePath().toString());
              warnings = reading.warnings();
              keep(reading.model());
              show();
            },
            failure -> refuse(shell.jobs().explain(failure)));
  }

  private void refuse(String why) {
    Button back = button("sheet.ok", this::show, Styles.ACCENT);
    shell.sheets().show(Words.of("aircraft.refused"), paragraph(why, "sheet-body"), back);
  }

  private void keep(Model custom) {
    own = Optional.of(custom);
    choose(custom);
    try {
      locker.save(custom);
    } catch (IOException unwritable) {
      shell.notices().show(shell.jobs().explain(unwritable));
    }
  }
}
