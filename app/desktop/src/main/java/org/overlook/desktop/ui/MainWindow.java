package org.overlook.desktop.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.StudentSession;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.author.EditorController;
import org.overlook.desktop.ui.classroom.ClassScreen;
import org.overlook.desktop.ui.classroom.InstructorScreen;
import org.overlook.desktop.ui.classroom.JoinSheet;
import org.overlook.desktop.ui.classroom.LeadSheet;
import org.overlook.desktop.ui.classroom.ResumeOffers;
import org.overlook.desktop.ui.classroom.StudentScreen;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.lesson.LessonCards;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.results.ResultsFolder;
import org.overlook.network.session.JoinLink;

/**
 * Puts the window together, and moves between exploring, lessons and classes. Use it on the FX
 * thread.
 */
public final class MainWindow {
  private static final double REFRESH_SECONDS = 0.1;

  /** A longer gap between frames is a computer that slept, and nobody flew meanwhile. */
  private static final double LONGEST_FRAME_SECONDS = 1;

  private final Stage stage;
  private final Shell shell;
  private final WindowState windowState;
  private final TerrainOpener opener;
  private final LessonOpener lessonOpener;
  private final EditorController editorController;
  private final OpenFileRouter sorter;
  private final JoinSheet joinSheet;
  private final ResumeOffers resumeOffers;
  private final WindowLayout windowLayout;
  private final FrameCap cap = new FrameCap(System.nanoTime());
  private long lastFrameNanos = System.nanoTime();
  private double sinceRefresh;

  MainWindow(Stage stage, Shell shell) {
    this.stage = stage;
    this.shell = shell;
    windowState = new WindowState(shell, this::edit);
    opener =
        new TerrainOpener(
            shell, windowState.inClass(), windowState::show, windowState::drape, this::divert);
    lessonOpener = new LessonOpener(shell, this::play);
    editorController =
        new EditorController(shell, windowState.inClass(), windowState.atStart(), opener);
    sorter = new OpenFileRouter(shell.jobs(), windowState, opener, lessonOpener, editorController);
    joinSheet = new JoinSheet(shell, this::follow);
    resumeOffers = new ResumeOffers(shell, this::resume, this::join);
    TopBar topBar =
        new TopBar(
            windowState,
            shell,
            () -> afterClosing(this::goHome),
            this::askToLead,
            Widgets.row(opener.buttons(), editorController.makeButton()));

    windowState
        .screen()
        .addListener((changed, was, now) -> now.ifPresent(editorController::moveTo));
    windowLayout = new WindowLayout(stage, shell, windowState, topBar, editorController.node());
    stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, editorController::press);
    windowState
        .atStart()
        .addListener(
            (changed, was, now) -> {
              if (now) {
                prepareStartScreen();
              }
            });
    new WindowInput(stage.getScene(), windowState, shell.sheets(), opener, topBar::showHelp)
        .listen();
  }

  /**
   * Starts to prepare what the start screen shows. It needs no JavaFX, and so need not wait for it.
   */
  public static Supplier<Landscape> backdrop() {
    return CompletableFuture.supplyAsync(() -> Landscape.of(BundledTerrain.JACKSBORO_FAULT))::join;
  }

  /** The start screen, over its {@link #backdrop}. */
  public void welcome(Supplier<Landscape> backdrop) {
    windowState.atStart().set(true);
    shell
        .jobs()
        .quietly(
            backdrop,
            // The window is painted first, and whatever was opened meanwhile stays.
            landscape ->
                Stages.afterPulse(
                    stage.getScene(),
                    () -> {
                      if (windowState.viewport().getValue().isEmpty()) {
                        opener.show(landscape);
                      }
                    }));
  }

  /** Opens what the desktop hands over. It has no terminal, so a failure is told in the window. */
  public void open(List<Path> files) {
    afterLeaving(() -> opener.open(files));
  }

  public TerrainOpener opener() {
    return opener;
  }

  public LessonOpener lessonOpener() {
    return lessonOpener;
  }

  /** Shows a lesson at its first stop, or in the editor if it has none. */
  public TerrainScreen play(LessonOpener.Opened lesson) {
    TerrainScreen screen = opener.show(lesson.openLesson().landscape());
    windowState.atStart().set(false);
    screen.lessonController().open(lesson);
    return screen;
  }

  /** Leads a class on the terrain that is showing. */
  public void lead(TerrainScreen screen, InstructorStation instructor) {
    screen.lessonController().teach(takeLead(screen, instructor));
  }

  public ResumeOffers resumeOffers() {
    return resumeOffers;
  }

  /** Goes on leading a class from where it was interrupted. */
  public void resume(ResumedClass resumed) {
    TerrainScreen screen = opener.show(resumed.landscape());
    InstructorSession session = takeLead(screen, resumed.instructor());
    session.resume(resumed, System.nanoTime());
    screen.lessonController().resume(session);
  }

  private InstructorSession takeLead(TerrainScreen screen, InstructorStation instructor) {
    Viewport viewport = screen.viewport();
    InstructorSession session =
        new InstructorSession(
            instructor, viewport.session(), shell.jobs()::quietly, this::tellUnshared);
    windowState.take(
        new InstructorScreen(
            session,
            viewport,
            windowState.aircraft().model(),
            shell,
            () -> afterLeaving(() -> {})));
    editorController.play();
    return session;
  }

  /** Any thread may call it. */
  private void tellUnshared(Exception failure) {
    String words = Messages.of("class.extras.failed", shell.jobs().explain(failure));
    Platform.runLater(() -> shell.toasts().show(words));
  }

  /** Follows a class as soon as the student, who has started to join, has its terrain. */
  public void join(StudentStation student) {
    joinSheet.await(student);
  }

  /**
   * Joins a class, once the student has said that they are the one who had this name in it before.
   */
  public void rejoin(JoinLink link, String name) {
    joinSheet.join(link, name);
  }

  void start() {
    new FrameScheduler(
            stage.getScene(),
            () -> classScreen().map(ClassScreen::news).orElse(() -> 0),
            nowNanos -> {
              if (cap.admits(nowNanos, shell.preferences().stored().frameRate())) {
                makeFrame(nowNanos);
              }
              return windowState.viewport().getValue().filter(Viewport::isChanging).isPresent();
            })
        .wake();
  }

  Optional<ClassScreen> classScreen() {
    return windowState.role().getValue();
  }

  /** Does something that takes the person out of any class, once an instructor has agreed to it. */
  void afterLeaving(Runnable action) {
    Runnable leaveAndAct =
        () -> {
          windowState.leaveClass();
          action.run();
        };
    if (classScreen().filter(ClassScreen::isInstructor).isPresent()) {
      int unsaved =
          windowState
              .screen()
              .getValue()
              .map(it -> it.lessonController().unsavedAnswers())
              .orElse(0);
      shell.sheets().confirm(unsaved == 0 ? "end" : "end.unsaved", leaveAndAct, unsaved);
    } else {
      leaveAndAct.run();
    }
  }

  /** The same, for what also leaves a lesson that is being edited. */
  void afterClosing(Runnable action) {
    afterLeaving(() -> editorController.afterClosing(action));
  }

  private void goHome() {
    if (windowState.viewport().getValue().isEmpty()) {
      welcome(backdrop());
    }
    windowState.flightInput().ifPresent(flightInput -> flightInput.pilot().land());
    windowState.atStart().set(true);
  }

  private void askToLead() {
    Optional<TerrainScreen> shown = windowState.screen().getValue();
    shown.ifPresent(
        it -> LeadSheet.show(it.viewport().landscape().terrain(), shell, this::leadShown));
  }

  /** The terrain may have been shown anew while the class was opening. */
  private void leadShown(InstructorStation instructor) {
    windowState.screen().getValue().ifPresent(screen -> lead(screen, instructor));
  }

  private void edit(LessonOpener.Opened lesson) {
    windowState.screen().getValue().ifPresent(screen -> editorController.edit(screen, lesson));
  }

  private boolean divert(List<Path> files) {
    return sorter.test(files);
  }

  private void follow(StudentStation student, Landscape landscape) {
    Viewport viewport = opener.show(landscape).viewport();
    StudentSession session =
        new StudentSession(student, viewport.session(), shell.jobs()::quietly, this::tellUnshared);
    windowState.take(
        new StudentScreen(
            session, viewport, windowState.aircraft().model(), shell, windowState::leaveClass));
  }

  /** Made when it is first wanted: a class that is started from the command line never needs it. */
  private void prepareStartScreen() {
    if (!windowLayout.hasStartScreen()) {
      windowLayout.addStartScreen(
          new StartPanel(
              windowState,
              shell.preferences(),
              shell.window(),
              opener,
              this::askToLead,
              joinSheet::show,
              editorController::make,
              resumeOffers.node()),
          new LessonCards(shell.jobs(), lessonOpener));
    }
    resumeOffers.refresh();
    shell.jobs().quietly(new ResultsFolder(shell.home().results())::keepPrivate);
  }

  private void makeFrame(long nowNanos) {
    double seconds = Math.min(LONGEST_FRAME_SECONDS, (nowNanos - lastFrameNanos) / 1e9);
    lastFrameNanos = nowNanos;
    Optional<TerrainScreen> screen = windowState.screen().getValue();
    screen.ifPresent(shown -> windowState.frame(shown, seconds, nowNanos));
    editorController.frame(nowNanos);
    sinceRefresh += seconds;
    if (sinceRefresh >= REFRESH_SECONDS) {
      sinceRefresh = 0;
      windowLayout.refresh();
      screen.ifPresent(shown -> shown.world().refresh(nowNanos));
    }
  }
}
