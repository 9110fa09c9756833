package org.overlook.desktop.ui.kit;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.overlook.core.storage.SaveGuard;
import org.overlook.terrain.files.AtomicFile;
import org.overlook.terrain.files.FileNames;

/**
 * One open or save dialog, made by {@link FileDialogs}. It starts in the folder that was last used.
 */
public final class FileDialog {
  private static final String FOLDER = "folder";

  /** Saves to the chosen file, off the FX thread. */
  public interface Writing {
    void to(Path file, DoubleConsumer progress) throws IOException;
  }

  /** The same, with a result for the FX thread. */
  public interface ReportedWriting<T> {
    T to(Path file, DoubleConsumer progress) throws IOException;
  }

  private final Stage window;
  private final Jobs jobs;
  private final Toasts toasts;
  private final Preferences preferences;
  private final String key;
  private Optional<File> start;
  private List<ExtensionFilter> filters = List.of();

  FileDialog(Stage window, Jobs jobs, Toasts toasts, Preferences preferences, String key) {
    this.window = window;
    this.jobs = jobs;
    this.toasts = toasts;
    this.preferences = preferences;
    this.key = key;
    start =
        Optional.of(new File(preferences.stored().text(FOLDER)))
            .filter(it -> it.isAbsolute() && it.isDirectory());
  }

  /** Starts in a file's folder instead, if that is still there. */
  public FileDialog beside(Optional<Path> file) {
    file.map(Path::getParent)
        .map(Path::toFile)
        .filter(File::isDirectory)
        .ifPresent(it -> start = Optional.of(it));
    return this;
  }

  /** Lists the files that match, unless the person asks for all. A key names their kind. */
  public FileDialog listing(String kindKey, String... patterns) {
    filters =
        List.of(
            new ExtensionFilter(Messages.of(kindKey), patterns),
            new ExtensionFilter(Messages.of("chooser.all"), "*"));
    return this;
  }

  public Optional<Path> open() {
    return ask(dialog()::showOpenDialog).map(this::chosen);
  }

  public List<Path> openSeveral() {
    return ask(dialog()::showOpenMultipleDialog).orElse(List.of()).stream()
        .map(this::chosen)
        .toList();
  }

  public Optional<Path> folder() {
    DirectoryChooser dialog = new DirectoryChooser();
    dialog.setTitle(Messages.of(key));
    start.ifPresent(dialog::setInitialDirectory);
    return ask(dialog::showDialog).map(this::chosen);
  }

  /** Asks where to save, suggesting a safe file name made from {@code title}. */
  public Optional<Path> target(String title, String extension) {
    FileChooser dialog = dialog();
    dialog.setInitialFileName(FileNames.of(title) + extension);
    return ask(dialog::showSaveDialog).map(this::chosen);
  }

  /** Writes bytes atomically to a file that the person chooses. */
  public void save(String title, String extension, Jobs.Work<byte[]> content) {
    write(title, extension, (file, progress) -> AtomicFile.write(file, content.run(progress)));
  }

  public void write(String title, String extension, Writing writing) {
    write(
        title,
        extension,
        writing,
        saved -> toasts.show(Messages.of("save.done", String.valueOf(saved.getFileName()))));
  }

  public void write(String title, String extension, Writing writing, Consumer<Path> then) {
    writeAndReport(
        title,
        extension,
        (file, progress) -> {
          writing.to(file, progress);
          return file;
        },
        then);
  }

  public <T> void writeAndReport(
      String title, String extension, ReportedWriting<T> writing, Consumer<T> then) {
    target(title, extension)
        .ifPresent(
            file ->
                jobs.run(
                    Messages.of(key),
                    Messages.of("save.failed"),
                    progress -> {
                      SaveGuard.check(file, extension);
                      return writing.to(file, progress);
                    },
                    then));
  }

  private FileChooser dialog() {
    FileChooser dialog = new FileChooser();
    dialog.setTitle(Messages.of(key));
    start.ifPresent(dialog::setInitialDirectory);
    dialog.getExtensionFilters().setAll(filters);
    return dialog;
  }

  private <T> Optional<T> ask(Function<Window, @Nullable T> dialog) {
    boolean maximised = window.isMaximized();
    T answer = dialog.apply(window);
    // GTK fixes the owner's size for the dialog's sake, and some desktops then shrink it.
    Stages.afterPulse(window.getScene(), () -> window.setMaximized(maximised));
    return Optional.ofNullable(answer);
  }

  private Path chosen(File file) {
    Optional.ofNullable(file.getParent())
        .ifPresent(folder -> preferences.stored().setText(FOLDER, folder));
    return file.toPath();
  }
}
