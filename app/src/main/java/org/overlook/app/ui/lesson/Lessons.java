package org.overlook.app.ui.lesson;

import static org.overlook.app.ui.kit.Widgets.button;
import static org.overlook.app.ui.kit.Widgets.label;
import static org.overlook.app.ui.kit.Widgets.row;
import static org.overlook.app.ui.kit.Widgets.shownWhile;
import static org.overlook.app.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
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
import org.overlook.app.classroom.Instructor;
import org.overlook.app.course.Attending;
import org.overlook.app.course.Course;
import org.overlook.app.course.Teaching;
import org.overlook.app.quiz.Homework;
import org.overlook.app.quiz.Practice;
import org.overlook.app.quiz.Quiz;
import org.overlook.app.quiz.QuizClient;
import org.overlook.app.tour.Guide;
import org.overlook.app.ui.field.FieldTools;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Widgets;
import org.overlook.app.ui.kit.Words;
import org.overlook.app.ui.results.ResultsSheet;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.network.room.Attendee;

/** The lesson on one viewport, if there is one, and the part that the person plays in it. */
public final class Lessons {
  private final Viewport viewport;
  private final FieldTools field;
  private final Shell shell;
  private final StackPane node = new StackPane();
  private final Label worker = wide(label("", Styles.TEXT_BOLD));
  private final ToggleButton open = Widgets.panelSwitch("lesson.fold", MaterialDesignD.DOCK_LEFT);
  private Optional<LessonOpener.Opened> opened = Optional.empty();
  private Optional<Player> player = Optional.empty();
  private Consumer<LessonOpener.Opened> editor = lesson -> {};
  private Optional<Attending> attending = Optional.empty();
  private Optional<Instructor> leading = Optional.empty();
  private IntSupplier unsavedAnswers = () -> 0;

  public Lessons(Viewport viewport, FieldTools field, Shell shell) {
    this.viewport = viewport;
    this.field = field;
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
      viewport.fieldwork().bring(old -> lesson.course().extras());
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
    viewport.fieldwork().bring(old -> lesson.course().extras());
    playAlone(lesson, stop);
  }

  public boolean isOpen() {
    return opened.isPresent();
  }

  /** Says where "Edit this lesson" takes it. */
  public void onEdit(Consumer<LessonOpener.Opened> action) {
    editor = action;
  }

  /** Gives the lesson that is open, if one is, to a class that has just started. */
  public void teach(Instructor instructor) {
    leading = Optional.of(instructor);
    // There is no Cancel: the class would have the lesson, and the instructor no way to reveal.
    opened
        .map(LessonOpener.Opened::course)
        .ifPresent(
            course ->
                shell
                    .jobs()
                    .quietly(
                        progress -> Teaching.begin(instructor, course, shell.home().results()),
                        teaching ->
                            leading
                                .filter(instructor::equals)
                                .ifPresent(it -> teach(it, course, teaching, stop())),
                        failure ->
                            shell
                                .sheets()
                                .tell(
                                    Words.of("lesson.teach.failed"),
                                    shell.jobs().explain(failure))));
  }

  public void teach(Instructor instructor, Course course, Teaching teaching, int stop) {
    unsavedAnswers = teaching.unsavedAnswers();
    LessonMenu menu = new LessonMenu(shell, () -> course);
    menu.addTeachersItems();
    Node results =
        wide(
            button(
                "lesson.results",
                MaterialDesignT.TABLE_ACCOUNT,
                () -> ResultsSheet.show(shell, teaching.results()),
                Styles.SMALL));
    play(
        course.pack(),
        Player.Part.commanding(
            guide(course, stop),
            teaching.quiz(),
            () ->
                (int)
                    instructor.roster().stream()
                        .filter(it -> it.presence() != Attendee.Presence.LISTENING)
                        .count()),
        menu,
        results);
  }

  /** How many of the class's answers wait for the disk. */
  public int unsavedAnswers() {
    return unsavedAnswers.getAsInt();
  }

  /** Shows the instructor's lesson as soon as it comes, if there is one. */
  public void attend(Attending student) {
    attending = Optional.of(student);
  }

  /** The instructor goes on alone from the same stop; a student's lesson ends with the class. */
  public void leaveClass() {
    unsavedAnswers = () -> 0;
    leading = Optional.empty();
    attending = Optional.empty();
    opened.ifPresentOrElse(lesson -> playAlone(lesson, stop()), this::close);
  }

  /** Call it for each frame, before the view is drawn. */
  public void frame(long frameNanos) {
    attending
        .filter(it -> player.isEmpty())
        .ifPresent(
            student ->
                student
                    .lesson()
                    .ifPresent(
                        handed -> {
                          Quiz quiz = QuizClient.at(student.student(), Quiz.Kind.ATTENDING);
                          play(
                              handed.pack(),
                              new Player.Part(Optional.empty(), student::tour, quiz, () -> 0),
                              new Group());
                        }));
    player.ifPresent(it -> it.frame(frameNanos));
    opened
        .flatMap(LessonOpener.Opened::homework)
        .filter(it -> player.isPresent())
        .ifPresent(
            homework -> {
              homework.keepUp(stop(), frameNanos);
              worker.setText(Words.of("lesson.who.working", homework.work().student()));
            });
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
    play(course.pack(), Player.Part.commanding(guide(course, stop), quiz, () -> 0), menu, footer);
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

  private Guide guide(Course course, int stop) {
    return new Guide(course.itinerary(), viewport.helm().pilot(), stop, System.nanoTime());
  }

  public int stop() {
    return player.map(Player::stop).orElse(0);
  }

  private void play(Pack pack, Player.Part part, Node header, Node... footer) {
    player.ifPresent(Player::close);
    player = Optional.of(new Player(viewport, field, shell, pack, part, header, footer));
    node.getChildren().setAll(player.get().node());
  }

  public void close() {
    player.ifPresent(Player::close);
    player = Optional.empty();
    opened = Optional.empty();
    node.getChildren().clear();
  }
}
