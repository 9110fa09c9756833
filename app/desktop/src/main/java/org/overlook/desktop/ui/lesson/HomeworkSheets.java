package org.overlook.desktop.ui.lesson;

import java.util.function.Consumer;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.core.classroom.quiz.HomeworkFolder;
import org.overlook.core.storage.Home;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.model.Lesson;

/** Shows the sheets with which a student begins homework and hands it in. */
public final class HomeworkSheets {
  private final Jobs jobs;
  private final Sheets sheets;
  private final FileDialogs fileDialogs;
  private final Home home;

  public HomeworkSheets(Jobs jobs, Sheets sheets, FileDialogs fileDialogs, Home home) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.fileDialogs = fileDialogs;
    this.home = home;
  }

  /** Reads the work that has been begun on a lesson, and asks whose to open. */
  void askWhoIsWorking(Lesson lesson, Consumer<Homework> chosen) {
    jobs.quietly(
        () -> HomeworkFolder.read(home.work().resolve("homework"), lesson),
        folder -> new WhoIsWorkingSheet(sheets, folder, chosen).show());
  }

  void handIn(Homework homework, Lesson lesson) {
    HandInSheet.show(sheets, fileDialogs, homework, lesson);
  }
}
