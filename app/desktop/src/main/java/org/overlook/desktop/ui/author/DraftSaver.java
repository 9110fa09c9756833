package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.authoring.DraftAutosave;
import org.overlook.core.authoring.DraftFile;
import org.overlook.core.authoring.LessonDraft;
import org.overlook.core.storage.SaveGuard;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.LessonPack;

/**
 * Saves a draft to the file that its author chooses, and autosaves a recovery copy after each
 * change.
 */
final class DraftSaver {
  private record Unsaved(LessonPack pack, YamlComments comments) {}

  final LessonDraft draft;

  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;
  private final FileDialogs fileDialogs;
  private final DraftAutosave draftAutosave;
  private Optional<DraftFile> file;
  private long autosavedRevision = -1;
  private boolean autosaving;
  private boolean warned;

  DraftSaver(
      LessonDraft draft,
      Optional<DraftFile> file,
      DraftAutosave draftAutosave,
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      Preferences preferences,
      FileDialogs fileDialogs) {
    this.draft = draft;
    this.file = file;
    this.draftAutosave = draftAutosave;
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.preferences = preferences;
    this.fileDialogs = fileDialogs;
  }

  /** A saver for another draft, which takes over this one's file and recovery copy. */
  DraftSaver withDraft(LessonDraft next) {
    return new DraftSaver(
        next, file, draftAutosave, jobs, sheets, toasts, preferences, fileDialogs);
  }

  Optional<Path> file() {
    return file.map(DraftFile::path);
  }

  /** Autosaves the draft if it has changed. Only one write runs at a time, of the newest state. */
  void frame() {
    if (!autosaving && autosavedRevision != draft.revision()) {
      autosaving = true;
      autosavedRevision = draft.revision();
      Optional<Unsaved> unsaved = unsaved();
      Optional<DraftFile> savedFile = file;
      jobs.quietly(() -> autosave(unsaved, savedFile), this::autosaved);
    }
  }

  void save(Runnable then) {
    file.ifPresentOrElse(known -> writeUnlessChanged(known, then), () -> saveAs(then));
  }

  /**
   * If the extension has to be added, this asks before replacing: the dialog checked only the typed
   * name.
   */
  void saveAs(Runnable then) {
    fileDialogs
        .titled("author.save.title")
        .target(draft.pack().lesson().title(), PackFiles.EXTENSION)
        .ifPresent(
            typed -> {
              boolean named =
                  typed.toString().toLowerCase(Locale.ROOT).endsWith(PackFiles.EXTENSION);
              Path target = named ? typed : Path.of(typed + PackFiles.EXTENSION);
              if (isOwnFile(target)) {
                save(then);
              } else if (!named && Files.exists(target)) {
                sheets.confirm(
                    "author.replace",
                    () -> write(target, then),
                    String.valueOf(target.getFileName()));
              } else {
                write(target, then);
              }
            });
  }

  /** Runs the action once the work is saved, or its author has chosen to discard it. */
  void afterSavingOrDiscarding(Runnable action) {
    if (draft.isSaved()) {
      action.run();
      return;
    }
    sheets.show(
        Messages.of(
            "author.unsaved.title", StringUtils.abbreviate(draft.pack().lesson().title(), 80)),
        paragraph(Messages.of("author.unsaved.text"), "sheet-body"),
        sheets.cancelButton(),
        button(
            "author.discard",
            () -> {
              sheets.close();
              action.run();
            },
            Styles.DANGER),
        button("author.unsaved.save", () -> save(action), Styles.ACCENT));
  }

  void discard() {
    jobs.quietly(draftAutosave::discard);
  }

  /** Autosaves any unsaved work and releases it, so that recovery offers it later. */
  void autosaveAndClose(Runnable then) {
    Optional<Unsaved> unsaved = unsaved();
    jobs.quietly(
        () -> {
          Optional<String> error = autosave(unsaved, file);
          unsaved.ifPresentOrElse(it -> draftAutosave.close(), draftAutosave::discard);
          return error;
        },
        error -> {
          autosaved(error);
          then.run();
        });
  }

  private Optional<Unsaved> unsaved() {
    return draft.isSaved()
        ? Optional.empty()
        : Optional.of(new Unsaved(draft.pack(), draft.comments()));
  }

  private Optional<String> autosave(Optional<Unsaved> unsaved, Optional<DraftFile> savedFile) {
    try {
      if (unsaved.isPresent()) {
        draftAutosave.keep(unsaved.get().pack(), unsaved.get().comments(), savedFile);
      } else {
        draftAutosave.forget();
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(jobs.explain(e));
    }
  }

  private void autosaved(Optional<String> error) {
    error.filter(it -> !warned).ifPresent(why -> toasts.show(Messages.of("author.unkept", why)));
    warned = error.isPresent();
    autosaving = false;
  }

  private boolean isOwnFile(Path target) {
    Path absolute = target.toAbsolutePath().normalize();
    return file().filter(it -> it.toAbsolutePath().normalize().equals(absolute)).isPresent();
  }

  private void writeUnlessChanged(DraftFile known, Runnable then) {
    jobs.run(
        Messages.of("author.save.title"),
        Messages.of("save.failed"),
        progress -> known.isChangedOutside(),
        changed -> {
          if (changed) {
            askAboutChanges(known.path(), then);
          } else {
            write(known.path(), then);
          }
        });
  }

  /**
   * Asks what to do about a file changed by another program. Enter presses the last button, so that
   * is the one that loses nothing.
   */
  private void askAboutChanges(Path changed, Runnable then) {
    sheets.show(
        Messages.of("author.outside.title"),
        paragraph(
            Messages.of(
                "author.outside.text",
                String.valueOf(changed.toAbsolutePath().normalize().getFileName())),
            "sheet-body"),
        sheets.cancelButton(),
        button("author.outside.replace", () -> write(changed, then), Styles.DANGER),
        button("author.outside.copy", () -> saveAs(then), Styles.ACCENT));
  }

  private void write(Path target, Runnable then) {
    boolean ownFile = isOwnFile(target);
    if (!ownFile) {
      draft.beforeSavingCopy();
    }
    LessonPack pack = draft.pack();
    YamlComments comments = draft.comments();
    jobs.run(
        Messages.of("author.save.title"),
        Messages.of("save.failed"),
        progress -> {
          if (!ownFile) {
            SaveGuard.checkKeysAreKept(target, pack);
          }
          return DraftFile.save(pack, comments, target);
        },
        saved -> {
          file = Optional.of(saved);
          draft.markSaved(pack);
          preferences.stored().addRecentFile(target);
          then.run();
        });
  }
}
