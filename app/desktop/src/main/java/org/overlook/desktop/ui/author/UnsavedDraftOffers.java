package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.authoring.DraftAutosave;
import org.overlook.core.storage.Environment;
import org.overlook.core.tour.OpenLesson;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.model.Lesson;

/** Finds lessons that were left unsaved, and offers them one at a time. */
final class UnsavedDraftOffers {
  private final Path drafts;
  private final Jobs jobs;
  private final Sheets sheets;
  private final Environment environment;
  private Optional<DraftAutosave.Found> found = Optional.empty();

  UnsavedDraftOffers(Path drafts, Jobs jobs, Sheets sheets, Environment environment) {
    this.drafts = drafts;
    this.jobs = jobs;
    this.sheets = sheets;
    this.environment = environment;
  }

  void search() {
    if (found.isEmpty()) {
      jobs.quietly(() -> DraftAutosave.find(drafts), work -> found = work);
    }
  }

  /** Asks once about what has been found, if anything has. */
  void offer(BiConsumer<DraftAutosave.Found, OpenLesson> opened) {
    found.ifPresent(work -> ask(work, opened));
    found = Optional.empty();
  }

  private void ask(DraftAutosave.Found work, BiConsumer<DraftAutosave.Found, OpenLesson> opened) {
    Lesson lesson = work.pack().lesson();
    sheets.show(
        Messages.of("author.found.title"),
        paragraph(
            Messages.of(
                "author.found.text",
                StringUtils.abbreviate(lesson.title(), 80),
                lesson.stops().size()),
            "sheet-body"),
        button("author.found.later", () -> putOff(work)),
        button("author.found.discard", () -> discard(work), Styles.DANGER),
        button("author.found.open", () -> open(work, opened), Styles.ACCENT));
  }

  private void putOff(DraftAutosave.Found work) {
    work.draftAutosave().close();
    sheets.close();
  }

  private void discard(DraftAutosave.Found work) {
    sheets.close();
    jobs.quietly(
        () -> {
          work.draftAutosave().discard();
          return DraftAutosave.find(drafts);
        },
        next -> found = next);
  }

  private void open(DraftAutosave.Found work, BiConsumer<DraftAutosave.Found, OpenLesson> opened) {
    jobs.run(
        Messages.of("author.found.opening"),
        Messages.of("open.failed"),
        progress -> OpenLesson.open(work.pack(), environment.siteLoader(), progress),
        openLesson -> opened.accept(work, openLesson));
  }
}
