package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.overlook.core.classroom.quiz.Practice;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.LessonRun;
import org.overlook.core.session.Teaching;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.results.ResultsSheet;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Lesson;

/** Shows a terrain session's lesson, with the menu and buttons for the person's part in it. */
public final class Lessons {
  private final Viewport viewport;
  private final TerrainSession terrain;
  private final Shell shell;
  private final Consumer<LessonOpener.Opened> editor;
  private final StackPane node = new StackPane();
  private final Label worker = wide(label("", Styles.TEXT_BOLD));
  private final ToggleButton open = Widgets.panelSwitch("lesson.fold", MaterialDesignD.DOCK_LEFT);
  private Optional<LessonOpener.Opened> opened = Optional.empty();
  private Optional<Player> player = Optional.empty();
  private Optional<InstructorSession> leading = Optional.empty();

  /** Takes where "Edit this lesson" leads. */
  public Lessons(Viewport viewport, Shell shell, Consumer<LessonOpener.Opened> editor) {
    this.editor = editor;
    this.viewport = viewport;
    this.terrain = viewport.session();
    this.shell = shell;
    BooleanBinding any = Bindings.isNotEmpty(node.getChildren());
    shownWhile(any, open);
    shownWhile(any.and(open.selectedProperty()), node).setMinHeight(0);
  }

  /** What stands to the left of the view. It takes no room without a lesson. */
  public Region node() {
    return node;
  }

  /** The switch that folds it away. */
  public Node handle() {
    return open;
  }

  /**
   * Plays a lesson alone, or edits one that has no stops yet. The viewport must be of its terrain.
   */
  public void open(LessonOpener.Opened lesson) {
    if (lesson.course().lesson().stops().isEmpty()) {
      terrain.fieldwork().bring(old -> lesson.course().extras());
      editor.accept(lesson);
    } else {
      open(
          lesson,
          lesson
              .homework()
              .map(it -> Math.min(it.work().stop(), lesson.course().lesson().stops().size() - 1))
              .orElse(0));
    }
  }

  public void open(LessonOpener.Opened lesson, int stop) {
    opened = Optional.of(lesson);
    terrain.fieldwork().bring(old -> lesson.course().extras());
    playAlone(lesson, stop);
  }

  public boolean isOpen() {
    return opened.isPresent();
  }

  /** Gives the lesson that is open, if one is, to a class that has just started. */
  public void teach(InstructorSession session) {
    leading = Optional.of(session);
    if (opened.isEmpty()) {
      return;
    }
    Course course = opened.get().course();
    // There is no Cancel: the class would have the lesson, and the instructor no way to reveal.
    Jobs jobs = shell.jobs();
    jobs.quietly(
        progress -> Teaching.begin(session.instructor(), course, shell.home().results()),
        teaching -> {
          if (leading.equals(Optional.of(session))) {
            showTaught(teaching, session.teach(teaching, stop(), System.nanoTime()));
          }
        },
        failure -> shell.sheets().tell(Words.of("lesson.teach.failed"), jobs.explain(failure)));
  }

  /** Shows the lesson of a class that has been resumed, if it has one. */
  public void resume(InstructorSession session) {
    leading = Optional.of(session);
    Optional<Teaching> teaching = session.teaching();
    opened =
        teaching.map(
            it -> new LessonOpener.Opened(it.course(), Optional.empty(), Optional.empty()));
    teaching.ifPresent(it -> terrain.lesson().ifPresent(run -> showTaught(it, run)));
  }

  private void showTaught(Teaching teaching, LessonRun run) {
    LessonMenu menu = new LessonMenu(shell, teaching::course);
    menu.addTeachersItems();
    Runnable showResults = () -> ResultsSheet.show(shell, teaching.results());
    show(
        run,
        menu,
        wide(button("lesson.results", MaterialDesignT.TABLE_ACCOUNT, showResults, Styles.SMALL)));
  }

  /** How many of the class's answers wait for the disk. */
  public int unsavedAnswers() {
    return leading
        .flatMap(InstructorSession::teaching)
        .map(it -> it.unsavedAnswers().getAsInt())
        .orElse(0);
  }

  /** The instructor goes on alone from the same stop; a student's lesson ends with the class. */
  public void leaveClass() {
    leading = Optional.empty();
    opened.ifPresentOrElse(lesson -> playAlone(lesson, stop()), this::close);
  }

  /** Call it for each frame, once the session has made that and before it is drawn. */
  public void frame() {
    if (player.isEmpty()) {
      // A student's lesson comes from the instructor, at any time.
      terrain.lesson().ifPresent(run -> show(run, new Group()));
    }
    player.ifPresent(Player::frame);
    opened
        .flatMap(LessonOpener.Opened::homework)
        .ifPresent(it -> worker.setText(Words.of("lesson.who.working", it.work().student())));
  }

  private void playAlone(LessonOpener.Opened lesson, int stop) {
    Course course = lesson.course();
    LessonMenu menu = new LessonMenu(shell, () -> course);
    if (lesson.homework().isEmpty()) {
      menu.add("lesson.edit", () -> editor.accept(lesson));
      menu.addTeachersItems();
    }
    menu.add("lesson.close", this::close);
    Quiz quiz =
        lesson
            .homework()
            .<Quiz>map(it -> it)
            .orElseGet(() -> new Practice(course.pack(), course.site(), shell.jobs()::quietly));
    Node[] footer =
        lesson.homework().map(it -> homeworkFooter(lesson, it)).stream().toArray(Node[]::new);
    show(terrain.playAlone(course, quiz, stop, System.nanoTime()), menu, footer);
  }

  private Node homeworkFooter(LessonOpener.Opened open, Homework homework) {
    Lesson lesson = open.course().lesson();
    Runnable change =
        () ->
            WhoIsWorkingSheet.ask(
                shell,
                lesson,
                other ->
                    open(new LessonOpener.Opened(open.course(), open.file(), Optional.of(other))));
    worker.setId("lesson-who-working");
    return new VBox(
        4,
        row(worker, button("lesson.who.change", change, Styles.SMALL, Styles.FLAT)),
        wide(
            button(
                "lesson.hand",
                MaterialDesignS.SEND_OUTLINE,
                () -> HandInSheet.show(shell, homework, lesson),
                Styles.SMALL)));
  }

  public int stop() {
    return terrain.lesson().map(LessonRun::stop).orElse(0);
  }

  private void show(LessonRun run, Node header, Node... footer) {
    player.ifPresent(Player::close);
    player = Optional.of(new Player(viewport, shell, run, header, footer));
    node.getChildren().setAll(player.get().node());
  }

  public void close() {
    player.ifPresent(Player::close);
    player = Optional.empty();
    terrain.closeLesson(System.nanoTime());
    opened = Optional.empty();
    node.getChildren().clear();
  }
}
