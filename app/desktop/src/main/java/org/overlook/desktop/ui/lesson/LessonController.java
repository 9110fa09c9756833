package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.core.classroom.quiz.PracticeQuiz;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.session.LessonRun;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.tour.OpenLesson;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.results.ResultsOpener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;

/**
 * Shows a terrain session's lesson, with the menu and buttons for an instructor, a student, or
 * someone working alone.
 */
public final class LessonController {
  private final Viewport viewport;
  private final TerrainSession terrain;
  private final Jobs jobs;
  private final Sheets sheets;
  private final ResultsOpener resultsOpener;
  private final LessonMenus lessonMenus;
  private final LessonPanels lessonPanels;
  private final HomeworkSheets homeworkSheets;
  private final Consumer<LessonOpener.Opened> editor;
  private final QuickController quick;
  private final StackPane node = new StackPane();
  private final Label studentName = wide(label("", Styles.TEXT_BOLD));
  private final ToggleButton open = Widgets.panelSwitch("lesson.fold", MaterialDesignD.DOCK_LEFT);
  private Optional<LessonOpener.Opened> opened = Optional.empty();
  private Optional<LessonPanel> lessonPanel = Optional.empty();
  private Optional<InstructorSession> leading = Optional.empty();

  /**
   * {@code editor} opens a lesson in the editor, for "Edit this lesson". {@code editDraft} changes
   * the one that is there already, and says whether there is one.
   */
  public LessonController(
      Viewport viewport,
      Jobs jobs,
      Sheets sheets,
      ResultsOpener resultsOpener,
      LessonMenus lessonMenus,
      LessonPanels lessonPanels,
      HomeworkSheets homeworkSheets,
      Consumer<LessonOpener.Opened> editor,
      Predicate<UnaryOperator<LessonPack>> editDraft) {
    this.editor = editor;
    this.viewport = viewport;
    this.terrain = viewport.session();
    this.jobs = jobs;
    this.sheets = sheets;
    this.resultsOpener = resultsOpener;
    this.lessonMenus = lessonMenus;
    this.lessonPanels = lessonPanels;
    this.homeworkSheets = homeworkSheets;
    quick =
        lessonPanels.quick(
            viewport,
            resultsOpener,
            new KeepQuestionSheet.OpenedLesson(
                () -> opened, changed -> opened = Optional.of(changed), editDraft),
            node);
    quick.showing().addListener((changed, was, now) -> open.setSelected(now || open.isSelected()));
    BooleanBinding any = Bindings.isNotEmpty(node.getChildren()).or(quick.showing());
    shownWhile(any, open);
    shownWhile(any.and(open.selectedProperty()), quick.column()).setMinHeight(0);
  }

  /** The panel to the left of the view. It takes no room without a lesson or a quick question. */
  public Region node() {
    return quick.column();
  }

  /** What the teacher's Ask button opens. */
  public Node askMenu() {
    return quick.menu();
  }

  /** The status bar's switch that folds the panel away. */
  public Node foldSwitch() {
    return open;
  }

  /**
   * Plays a lesson alone, or edits one that has no stops yet. The viewport must be of its terrain.
   */
  public void open(LessonOpener.Opened lesson) {
    if (lesson.openLesson().lesson().stops().isEmpty()) {
      terrain.fieldwork().changeImportedLayers(old -> lesson.openLesson().importedLayers());
      editor.accept(lesson);
    } else {
      open(
          lesson,
          lesson
              .homework()
              .map(
                  it -> Math.min(it.work().stop(), lesson.openLesson().lesson().stops().size() - 1))
              .orElse(0));
    }
  }

  public void open(LessonOpener.Opened lesson, int stop) {
    opened = Optional.of(lesson);
    terrain.fieldwork().changeImportedLayers(old -> lesson.openLesson().importedLayers());
    playAlone(lesson, stop);
  }

  /** The lesson that is open, if one is. */
  public Optional<Lesson> lesson() {
    return opened.map(it -> it.openLesson().lesson());
  }

  public boolean isOpen() {
    return opened.isPresent();
  }

  /** Gives the lesson that is open, if one is, to a class that has just started. */
  public void teach(InstructorSession session, int firstStop) {
    viewport.clearTrack();
    resultsOpener.classBegan(session);
    leading = Optional.of(session);
    quick.lead(leading, opened.isPresent());
    if (opened.isEmpty()) {
      return;
    }
    OpenLesson openLesson = opened.get().openLesson();
    int stop = Math.min(firstStop, openLesson.lesson().stops().size() - 1);
    // There is no Cancel: the class would have the lesson, and the instructor no way to reveal.

    jobs.quietly(
        progress -> LessonPublisher.begin(session.instructor(), openLesson, resultsOpener.folder()),
        lessonPublisher -> {
          if (leading.equals(Optional.of(session))) {
            showTaught(lessonPublisher, session.teach(lessonPublisher, stop, System.nanoTime()));
          }
        },
        failure -> {
          quick.lead(leading, false);
          sheets.tell(Messages.of("lesson.teach.failed"), jobs.explain(failure));
        });
  }

  /** Shows the lesson of a class that has been resumed, if it has one. */
  public void resume(InstructorSession session) {
    resultsOpener.classBegan(session);
    leading = Optional.of(session);
    quick.lead(leading, false);
    Optional<LessonPublisher> lessonPublisher =
        session.lessonPublisher().filter(LessonPublisher::hasLesson);
    opened =
        lessonPublisher.map(
            it -> new LessonOpener.Opened(it.openLesson(), Optional.empty(), Optional.empty()));
    lessonPublisher.ifPresent(it -> terrain.lesson().ifPresent(run -> showTaught(it, run)));
  }

  private void showTaught(LessonPublisher lessonPublisher, LessonRun run) {
    LessonMenu menu = lessonMenus.create(lessonPublisher::openLesson);
    menu.addTeachersItems();
    Runnable showResults = () -> resultsOpener.show(lessonPublisher.results());
    show(
        run,
        menu,
        wide(button("lesson.results", MaterialDesignT.TABLE_ACCOUNT, showResults, Styles.SMALL)));
  }

  /** How many of the class's answers have not been written to disk yet. */
  public int unsavedAnswers() {
    return leading
        .flatMap(InstructorSession::lessonPublisher)
        .map(it -> it.unsavedAnswers().getAsInt())
        .orElse(0);
  }

  /** The instructor goes on alone from the same stop; a student's lesson ends with the class. */
  public void leaveClass() {
    terrain.ownMap().leaveSeat();
    leading.ifPresent(resultsOpener::classEnded);
    leading = Optional.empty();
    quick.lead(leading, false);
    opened.ifPresentOrElse(lesson -> playAlone(lesson, stop()), this::close);
  }

  /** Call it for each frame, after the session has advanced and before the view is drawn. */
  public void frame() {
    if (lessonPanel.isEmpty()) {
      // A student's lesson comes from the instructor, at any time.
      terrain.lesson().ifPresent(run -> show(run, new Group()));
    }
    lessonPanel.ifPresent(LessonPanel::frame);
    quick.frame();
    opened
        .flatMap(LessonOpener.Opened::homework)
        .ifPresent(
            it -> studentName.setText(Messages.of("lesson.who.working", it.work().student())));
  }

  private void playAlone(LessonOpener.Opened lesson, int stop) {
    OpenLesson openLesson = lesson.openLesson();
    LessonMenu menu = lessonMenus.create(() -> openLesson);
    if (lesson.homework().isEmpty()) {
      menu.add("lesson.edit", () -> editor.accept(lesson));
      menu.addTeachersItems();
    }
    menu.add("lesson.close", this::close);
    Quiz quiz =
        lesson
            .homework()
            .<Quiz>map(it -> it)
            .orElseGet(() -> new PracticeQuiz(openLesson.pack(), openLesson.site(), jobs::quietly));
    Node[] footer =
        lesson.homework().map(it -> homeworkFooter(lesson, it)).stream().toArray(Node[]::new);
    show(terrain.playAlone(openLesson, quiz, stop, System.nanoTime()), menu, footer);
  }

  private Node homeworkFooter(LessonOpener.Opened open, Homework homework) {
    Lesson lesson = open.openLesson().lesson();
    Runnable change =
        () ->
            homeworkSheets.askWhoIsWorking(
                lesson,
                other ->
                    open(
                        new LessonOpener.Opened(
                            open.openLesson(), open.file(), Optional.of(other))));
    studentName.setId("lesson-who-working");
    return new VBox(
        4,
        row(studentName, button("lesson.who.change", change, Styles.SMALL, Styles.FLAT)),
        wide(
            button(
                "lesson.hand",
                MaterialDesignS.SEND_OUTLINE,
                () -> homeworkSheets.handIn(homework, lesson),
                Styles.SMALL)));
  }

  public int stop() {
    return terrain.lesson().map(LessonRun::stop).orElse(0);
  }

  private void show(LessonRun run, Node header, Node... footer) {
    viewport.clearTrack();
    lessonPanel.ifPresent(LessonPanel::close);
    lessonPanel = Optional.of(lessonPanels.create(viewport, run, header, footer));
    node.getChildren().setAll(lessonPanel.get().node());
  }

  public void close() {
    viewport.clearTrack();
    lessonPanel.ifPresent(LessonPanel::close);
    lessonPanel = Optional.empty();
    terrain.closeLesson(System.nanoTime());
    opened = Optional.empty();
    node.getChildren().clear();
  }
}
