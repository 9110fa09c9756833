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
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.classroom.aircraft.SavedModelStore;
import org.overlook.core.storage.Home;
import org.overlook.core.storage.Settings;
import org.overlook.desktop.render.scene.AircraftNode;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.vrml.Vec;

/** The aircraft that this person flies. It is remembered, and so is the last model of their own. */
public final class AircraftChoice {
  private static final String CHOSEN = "aircraft";
  private static final String OWN = "own";
  private static final String OWN_FILE = "aircraftFile";

  /** The model's meshes are built after this delay, so as not to slow the first terrain. */
  private static final int PREPARE_AFTER_SECONDS = 4;

  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final FileDialogs fileDialogs;
  private final Settings settings;
  private final SavedModelStore savedModelStore;
  private final ObjectProperty<AircraftModel> model =
      new SimpleObjectProperty<>(AircraftModel.DEFAULT);
  private Optional<AircraftModel> own = Optional.empty();
  private List<String> warnings = List.of();

  public AircraftChoice(
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      Preferences preferences,
      FileDialogs fileDialogs,
      Home home) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.fileDialogs = fileDialogs;
    this.settings = preferences.stored();
    this.savedModelStore = new SavedModelStore(home.settings());
    try {
      own = savedModelStore.load();
    } catch (IOException damaged) {
      warnings = List.of(jobs.explain(damaged));
    }
    String chosen = settings.text(CHOSEN);
    (chosen.equals(OWN) ? own : AircraftModel.shipped(chosen)).ifPresent(model::set);
    AircraftModel first = model.get();
    CompletableFuture.delayedExecutor(PREPARE_AFTER_SECONDS, TimeUnit.SECONDS)
        .execute(() -> AircraftNode.prepare(first));
  }

  public ObservableValue<AircraftModel> model() {
    return model;
  }

  /** Opens the sheet. A choice takes effect as it is made. */
  public void show() {
    Button done = button("aircraft.done", sheets::close, Styles.ACCENT);
    sheets.show(Messages.of("aircraft.title"), new AircraftSheet(this), done);
  }

  Optional<AircraftModel> own() {
    return own;
  }

  String ownName() {
    return new File(settings.text(OWN_FILE)).getName();
  }

  List<String> warnings() {
    return warnings;
  }

  void choose(AircraftModel chosen) {
    model.set(chosen);
    settings.setText(CHOSEN, chosen.isCustom() ? OWN : chosen.id());
  }

  void turnOwn(Vec axis) {
    own.ifPresent(before -> keep(before.turned(axis)));
  }

  void browse() {
    fileDialogs
        .titled("aircraft.browse.title")
        .listing("aircraft.browse.models", "*.wrl", "*.WRL", "*.wrz", "*.WRZ", "*.vrml", "*.gz")
        .beside(Optional.of(new File(settings.text(OWN_FILE)).toPath()))
        .open()
        .ifPresent(this::open);
  }

  private void open(Path file) {
    jobs.run(
        Messages.of("aircraft.reading", file.getFileName()),
        progress -> AircraftModel.read(file),
        reading -> {
          settings.setText(OWN_FILE, file.toAbsolutePath().toString());
          warnings = reading.warnings();
          keep(reading.model());
          show();
        },
        failure -> refuse(jobs.explain(failure)));
  }

  private void refuse(String why) {
    Button back = button("sheet.ok", this::show, Styles.ACCENT);
    sheets.show(Messages.of("aircraft.refused"), paragraph(why, "sheet-body"), back);
  }

  private void keep(AircraftModel custom) {
    own = Optional.of(custom);
    choose(custom);
    try {
      savedModelStore.save(custom);
    } catch (IOException unwritable) {
      toasts.show(jobs.explain(unwritable));
    }
  }
}
