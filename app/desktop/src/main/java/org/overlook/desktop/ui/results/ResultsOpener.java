package org.overlook.desktop.ui.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.overlook.core.classroom.LedClass;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.storage.Home;
import org.overlook.core.storage.Settings;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.lesson.classes.ClassList;
import org.overlook.lesson.gradebook.ClassResults;
import org.overlook.lesson.gradebook.Gradebook;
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
  private final Settings settings;
  private final RecordsActions actions;
  private Optional<LedClass> led = Optional.empty();
  private Runnable withdrawOffer = () -> {};

  public ResultsOpener(
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      FileDialogs fileDialogs,
      Home home,
      Settings settings) {
    this.settings = settings;
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.fileDialogs = fileDialogs;
    this.home = home;
    actions = new RecordsActions(jobs, sheets, toasts, fileDialogs, home, this::gradebook);
  }

  /** Where results are saved, so that {@link #past} finds them. */
  public Path folder() {
    return home.results();
  }

  /** Lets marked work be given back on this class's screens. */
  public void classBegan(InstructorSession session) {
    withdrawOffer.run();
    actions.setLedClass(Optional.of(session));
    led = Optional.of(session.instructor().ledClass());
    rememberLedClass();
  }

  /** Offers the results of a class that has just ended, if it has any. */
  public void classEnded(InstructorSession session) {
    actions.setLedClass(Optional.empty());
    rememberLedClass();
    led = Optional.empty();
    session
        .lessonPublisher()
        .map(LessonPublisher::results)
        .filter(it -> !it.rows().isEmpty() && !it.markTable().questions().isEmpty())
        .ifPresent(
            results ->
                withdrawOffer =
                    toasts.offer(
                        Messages.of("results.ended"),
                        "results.ended.open",
                        () -> show(results),
                        sheets.showing()));
  }

  /** Shows results, and keeps updating while answers come in. */
  public void show(Results results) {
    show(results, sheets::close);
  }

  private void show(Results results, Runnable onClose) {
    new ResultsSheet(
            sheets, toasts, fileDialogs, home.classLists(), actions, results, List.of(), onClose)
        .open();
  }

  /** Asks for a class and a folder of hand-ins, marks them, saves the results and shows them. */
  public void markHandIns(LessonPack pack, LessonSite site) {
    withClasses(
        classes -> {
          if (classes.isEmpty()) {
            markHandIns(pack, site, Optional.empty());
          } else {
            WhichClassSheet.show(sheets, classes, chosen -> markHandIns(pack, site, chosen));
          }
        });
  }

  private void markHandIns(LessonPack pack, LessonSite site, Optional<ClassList> classList) {
    fileDialogs
        .titled("results.folder")
        .folder()
        .ifPresent(
            handIns ->
                jobs.run(
                    Messages.of("results.marking"),
                    Messages.of("results.marking.failed"),
                    progress -> {
                      var marker = new LessonMarker(site);
                      // Progress throws if the teacher has cancelled, so that nothing is kept.
                      MarkedFolder marked =
                          MarkedFolder.of(
                              handIns,
                              pack,
                              marker.grader(pack),
                              new ResultsFolder(folder()),
                              () -> progress.accept(0.9));
                      marked.results().keepTruths(marker.truths(pack));
                      return classList.isEmpty()
                          ? marked
                          : marked.withNotes(
                              ClassResults.file(
                                  marked.results(), home.classLists(), classList.get().key()));
                    },
                    this::showMarked));
  }

  /** Opens the gradebook of the class that was last led, or else of the first. */
  public void gradebook() {
    rememberLedClass();
    gradebook(settings.lastClass());
  }

  /** The teacher may say which class it is at any time while leading it. */
  private void rememberLedClass() {
    led.flatMap(LedClass::key).ifPresent(settings::setLastClass);
  }

  /** Opens a class's gradebook, from which the teacher can turn to the other classes. */
  public void gradebook(String classKey) {
    withdrawOffer.run();
    withClasses(
        classes ->
            classes.stream()
                .filter(it -> it.key().equals(classKey))
                .findAny()
                .or(() -> classes.stream().findFirst())
                .ifPresentOrElse(it -> openGradebook(it, classes), actions::showWithoutClasses));
  }

  private void openGradebook(ClassList classList, List<ClassList> classes) {
    jobs.run(
        Messages.of("gradebook.title"),
        Messages.of("gradebook.failed"),
        progress ->
            Gradebook.of(
                ClassResults.read(new ResultsFolder(folder()), home.classLists(), classList.key())),
        first ->
            new GradebookSheet(jobs, sheets, toasts, fileDialogs, home, actions, first, this::show)
                .open(classes));
  }

  private void withClasses(Consumer<List<ClassList>> then) {
    jobs.quietly(
        progress -> home.classLists().all(),
        then,
        failure -> sheets.tell(Messages.of("gradebook.failed"), jobs.explain(failure)));
  }

  /** Marks that have changed since the last marking are shown first. */
  private void showMarked(MarkedFolder marked) {
    var sheet =
        new ResultsSheet(
            sheets,
            toasts,
            fileDialogs,
            home.classLists(),
            actions,
            marked.results(),
            marked.notes(),
            sheets::close);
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
