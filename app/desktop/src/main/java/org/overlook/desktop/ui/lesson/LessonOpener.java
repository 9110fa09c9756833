package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.format.DownloadNeededException;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.format.TerrainCheck;
import org.overlook.lesson.model.Pack;

/** Opens lessons for the window, off its thread, and asks before it downloads their terrain. */
public final class LessonOpener {
  /** An opened lesson. A student's copy comes with their work so far. */
  public record Opened(Course course, Optional<Path> file, Optional<Homework> homework) {}

  private final Shell shell;
  private final Consumer<Opened> opened;

  public LessonOpener(Shell shell, Consumer<Opened> opened) {
    this.shell = shell;
    this.opened = opened;
  }

  public void open(Path file, Consumer<Throwable> otherwise) {
    open(
        progress -> Packs.read(file),
        String.valueOf(file.getFileName()),
        Optional.of(file),
        otherwise);
  }

  public void open(Pack pack, Consumer<Throwable> otherwise) {
    open(progress -> pack, pack.lesson().title(), Optional.empty(), otherwise);
  }

  public void tell(Throwable failure) {
    shell.sheets().tell(Words.of("open.failed"), shell.jobs().explain(failure));
  }

  private void open(
      Jobs.Work<Pack> source, String name, Optional<Path> file, Consumer<Throwable> otherwise) {

    shell
        .jobs()
        .run(
            Words.of("open.opening", 1, name),
            progress -> {
              Pack pack = source.run(progress);
              Course course = Course.open(pack, sites(), progress);
              boolean keyless =
                  file.isPresent()
                      && !pack.lesson().questions().isEmpty()
                      && Packs.isForStudents(file.get());
              return Map.entry(course, keyless);
            },
            ready -> {
              file.ifPresent(shell.preferences().stored()::addRecentFile);
              Course course = ready.getKey();
              if (ready.getValue()) {
                WhoIsWorkingSheet.ask(
                    shell,
                    course.lesson(),
                    homework -> opened.accept(new Opened(course, file, Optional.of(homework))));
              } else {
                opened.accept(new Opened(course, file, Optional.empty()));
                TerrainCheck.warnings(course.pack(), course.site()).forEach(shell.notices()::show);
              }
            },
            failure -> {
              if (failure instanceof DownloadNeededException needed) {
                ask(needed, () -> open(source, name, file, otherwise));
              } else {
                otherwise.accept(failure);
              }
            });
  }

  private void ask(DownloadNeededException needed, Runnable again) {
    Runnable download =
        () ->
            shell
                .jobs()
                .run(
                    Words.of("lesson.download.running"),
                    Words.of("lesson.download.failed"),
                    progress -> {
                      sites().download(needed.files(), progress::accept);
                      return true;
                    },
                    done -> again.run());
    shell
        .sheets()
        .show(
            Words.of("lesson.download.title"),
            paragraph(needed.getMessage() + " " + Words.of("lesson.download.text"), "sheet-body"),
            shell.sheets().cancelButton(),
            button("lesson.download", download, Styles.ACCENT));
  }

  private Sites sites() throws IOException {
    return shell.environment().sites();
  }
}
