package org.overlook.desktop.ui.results;

import java.nio.file.Path;
import java.util.List;
import org.overlook.core.storage.Home;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.results.MarkedFolder;
import org.overlook.lesson.results.Results;
import org.overlook.lesson.results.ResultsFolder;

/**
 * Opens a {@link ResultsSheet} on a class's answers, on a folder of hand-ins or on past results.
 */
public final class ResultsOpener {
  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final FileDialogs fileDialogs;
  private final Home home;

  public ResultsOpener(
      Jobs jobs, Sheets sheets, Toasts toasts, FileDialogs fileDialogs, Home home) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.fileDialogs = fileDialogs;
    this.home = home;
  }

  /** Where results are saved, so that {@link #past} finds them. */
  public Path folder() {
    return home.results();
  }

  /** Shows results, and keeps updating while answers come in. */
  public void show(Results results) {
    new ResultsSheet(sheets, toasts, fileDialogs, results, List.of()).open();
  }

  /** Asks for a folder of hand-ins, marks them, saves the results and shows them. */
  public void markHandIns(LessonPack pack, LessonSite site) {
    fileDialogs
        .titled("results.folder")
        .folder()
        .ifPresent(
            handIns ->
                jobs.run(
                    Messages.of("results.marking"),
                    Messages.of("results.marking.failed"),
                    // Progress throws if the teacher has cancelled, so that nothing is kept.
                    progress ->
                        MarkedFolder.of(
                            handIns,
                            pack,
                            new LessonMarker(site).grader(pack),
                            new ResultsFolder(folder()),
                            () -> progress.accept(0.9)),
                    this::showMarked));
  }

  /** Marks that have changed since the last marking are shown first. */
  private void showMarked(MarkedFolder marked) {
    var sheet = new ResultsSheet(sheets, toasts, fileDialogs, marked.results(), marked.notes());
    if (marked.changes().isEmpty()) {
      sheet.open();
    } else {
      sheet.showList("results.changes", marked.changes());
    }
  }

  /** Lists the saved results, to open one. */
  public void past() {
    jobs.run(
        Messages.of("results.past"),
        Messages.of("results.past.failed"),
        progress -> new ResultsFolder(folder()).list(),
        listing -> PastResults.show(folder(), sheets, listing, this::show));
  }
}
