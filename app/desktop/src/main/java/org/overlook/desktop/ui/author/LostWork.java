package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.authoring.Recovery;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.model.Lesson;

/** Finds lessons that were left unsaved, and offers them one at a time. */
final class LostWork {
  private final Path drafts;
  private final Shell shell;
  private Optional<Recovery.Found> found = Optional.empty();

  LostWork(Path drafts, Shell shell) {
    this.drafts = drafts;
    this.shell = shell;
  }

  void look() {
    if (found.isEmpty()) {
      shell.jobs().quietly(() -> Recovery.find(drafts), work -> found = work);
    }
  }

  /** Asks once about what has been found, if anything has. */
  void offer(BiConsumer<Recovery.Found, Course> opened) {
    found.ifPresent(work -> ask(work, opened));
    found = Optional.empty();
  }

  private void ask(Recovery.Found work, BiConsumer<Recovery.Found, Course> opened) {
    Lesson lesson = work.pack().lesson();
    shell
        .sheets()
        .show(
            Words.of("author.found.title"),
            paragraph(
                Words.of(
                    "author.found.text",
                    StringUtils.abbreviate(lesson.title(), 80),
                    lesson.stops().size()),
                "sheet-body"),
            button("author.found.later", () -> putOff(work)),
            button("author.found.discard", () -> discard(work), Styles.DANGER),
            button("author.found.open", () -> open(work, opened), Styles.ACCENT));
  }

  private void putOff(Recovery.Found work) {
    work.recovery().close();
    shell.sheets().close();
  }

  private void discard(Recovery.Found work) {
    shell.sheets().close();
    shell
        .jobs()
        .quietly(
            () -> {
              work.recovery().discard();
              return Recovery.find(drafts);
            },
            next -> found = next);
  }

  private void open(Recovery.Found work, BiConsumer<Recovery.Found, Course> opened) {
    shell
        .jobs()
        .run(
            Words.of("author.found.opening"),
            Words.of("open.failed"),
            progress -> Course.open(work.pack(), shell.environment().sites(), progress),
            course -> opened.accept(work, course));
  }
}
