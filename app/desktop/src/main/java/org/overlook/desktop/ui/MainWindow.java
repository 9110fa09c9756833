package org.overlook.desktop.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.StudentSession;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.aircraft.AircraftChoice;
import org.overlook.desktop.ui.author.EditorController;
import org.overlook.desktop.ui.classroom.ClassPanes;
import org.overlook.desktop.ui.classroom.ClassScreen;
import org.overlook.desktop.ui.classroom.InstructorScreen;
import org.overlook.desktop.ui.classroom.JoinSheet;
import org.overlook.desktop.ui.classroom.LeadSheet;
import org.overlook.desktop.ui.classroom.ResumeOffers;
import org.overlook.desktop.ui.classroom.StudentScreen;
import org.overlook.desktop.ui.field.FieldTools;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.lesson.HomeworkSheets;
import org.overlook.desktop.ui.lesson.LessonCards;
import org.overlook.desktop.ui.lesson.LessonController;
import org.overlook.desktop.ui.lesson.LessonMenus;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.lesson.LessonPanels;
import org.overlook.desktop.ui.results.ResultsOpener;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.desktop.ui.world.WorldTools;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.results.ResultsFolder;
import org.overlook.network.session.JoinLink;

/**
 * Puts the window together, and moves between exploring, lessons and classes. Use it on the FX
 * thread.
 */
public final class MainWindow {
  private static final double REFRESH_SECONDS = 0.1;

  /**
   * A longer gap between frames means that the computer slept, so the flight does not advance by
   * it.
   */
  private static final double LONGEST_FRAME_SECONDS = 1;

  private final Stage stage;
  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;
  private final Environment environment;
  private final Executor workers;
  private final FileDialogs fileDialogs;
  private final ClassPanes classPanes;
  private final ResultsOpener resultsOpener;
  private final LessonMenus lessonMenus;
  private final LessonPanels lessonPanels;
  private final HomeworkSheets homeworkSheets;
  private final WindowState windowState;
  private final TerrainOpener opener;
  private final LessonOpener lessonOpener;
  private final EditorController editorController;
  private final OpenFileRouter fileRouter;
  private final JoinSheet joinSheet;
  private final ResumeOffers resumeOffers;
  private final WindowLayout windowLayout;
  private final FrameCap cap = new FrameCap(System.nanoTime());
  private long lastFrameNanos = System.nanoTime();
  private double sinceRefresh;

  MainWindow(
      Stage stage,
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      Preferences preferences,
      Environment environment,
      Executor workers) {
    this.stage = stage;
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.preferences = preferences;
    this.environment = environment;
    this.workers = workers;
    fileDialogs = new FileDialogs(stage, jobs, toasts, preferences);
    classPanes =
        new ClassPanes(stage, jobs, sheets, toasts, preferences, fileDialogs, environment.home());
    resultsOpener = new ResultsOpener(jobs, sheets, toasts, fileDialogs, environment.home());
    lessonMenus = new LessonMenus(toasts, fileDialogs, environment, resultsOpener);
    lessonPanels = new LessonPanels(jobs, sheets, toasts, preferences);
    homeworkSheets = new HomeworkSheets(jobs, sheets, fileDialogs, environment.home());
    windowState =
        new WindowState(
            jobs,
            new AircraftChoice(jobs, sheets, toasts, preferences, fileDialogs, environment.home()));
    opener = newTerrainOpener();
    lessonOpener =
        new LessonOpener(
            jobs, sheets, toasts, preferences, environment, homeworkSheets, this::play);
    editorController = newEditorController();
    fileRouter = new OpenFileRouter(jobs, windowState, opener, lessonOpener, editorController);
    joinSheet = new JoinSheet(jobs, sheets, preferences, environment, this::follow);
    resumeOffers =
        new ResumeOffers(jobs, sheets, environment, this::resume, this::join, stage::hide);
    TopBar topBar =
        new TopBar(
            windowState,
            jobs,
            sheets,
            preferences,
            workers,
            () -> afterClosing(this::goHome),
            this::askToLead,
            Widgets.row(opener.buttons(), editorController.makeButton()));

    windowState
        .screen()
        .addListener((changed, was, now) -> now.ifPresent(editorController::moveTo));
    windowLayout =
        new WindowLayout(
            stage, sheets, toasts, preferences, windowState, topBar, editorController.node());
    stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, editorController::press);
    windowState
        .atStart()
        .addListener(
            (changed, was, now) -> {
              if (now) {
                prepareStartScreen();
              }
            });
    new WindowInput(stage.getScene(), windowState, sheets, opener, topBar::showHelp).listen();
  }

  /**
   * Starts to load the start screen's terrain. It needs no JavaFX, so it can run while that starts.
   */
  public static Supplier<Landscape> backdrop() {
    return CompletableFuture.supplyAsync(() -> Landscape.of(BundledTerrain.JACKSBORO_FAULT))::join;
  }

  /** Shows the start screen, over the terrain from {@link #backdrop}. */
  public void welcome(Supplier<Landscape> backdrop) {
    windowState.atStart().set(true);
    jobs.quietly(
        backdrop,
        // The window is painted first. A terrain that was opened meanwhile is not replaced.
        landscape ->
            Stages.afterPulse(
                stage.getScene(),
                () -> {
                  if (windowState.viewport().getValue().isEmpty()) {
                    opener.show(landscape);
                  }
                }));
  }

  /**
   * Opens files that the operating system passes in. There is no terminal, so errors show in the
   * window.
   */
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

  /** Resumes leading a class from where it was interrupted. */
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
            instructor, viewport.session(), jobs::quietly, this::reportShareError);
    windowState.enterClass(
        new InstructorScreen(
            session,
            viewport,
            windowState.aircraft().model(),
            sheets,
            toasts,
            preferences,
            classPanes,
            () -> afterLeaving(() -> {})));
    editorController.play();
    return session;
  }

  /** Any thread may call it. */
  private void reportShareError(Exception failure) {
    String words = Messages.of("class.extras.failed", jobs.explain(failure));
    Platform.runLater(() -> toasts.show(words));
  }

  /** Follows a class as soon as the student, who has started to join, has its terrain. */
  public void join(StudentStation student) {
    joinSheet.await(student);
  }

  /** Joins a class, first asking a student who reuses a name whether they are the same person. */
  public void rejoin(JoinLink link, String name) {
    joinSheet.join(link, name);
  }

  void start() {
    new FrameScheduler(
            stage.getScene(),
            () -> classScreen().map(ClassScreen::updateCounter).orElse(() -> 0),
            nowNanos -> {
              if (cap.admits(nowNanos, preferences.stored().frameRate())) {
                makeFrame(nowNanos);
              }
              return windowState.viewport().getValue().filter(Viewport::isChanging).isPresent();
            })
        .wake();
  }

  Optional<ClassScreen> classScreen() {
    return windowState.classScreen().getValue();
  }

  /** Leaves any class and then runs the action. An instructor is first asked to confirm. */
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
      sheets.confirm(unsaved == 0 ? "end" : "end.unsaved", leaveAndAct, unsaved);
    } else {
      leaveAndAct.run();
    }
  }

  /** Like {@link #afterLeaving}, but also closes any lesson that is being edited. */
  void afterClosing(Runnable action) {
    afterLeaving(() -> editorController.afterClosing(action));
  }

  private TerrainOpener newTerrainOpener() {
    return new TerrainOpener(
        jobs,
        sheets,
        toasts,
        preferences,
        fileDialogs,
        environment,
        windowState.inClass(),
        this::showTerrain,
        windowState::drape,
        this::routeFiles);
  }

  private EditorController newEditorController() {
    return new EditorController(
        jobs,
        sheets,
        toasts,
        preferences,
        fileDialogs,
        environment,
        lessonMenus,
        windowState.inClass(),
        windowState.atStart(),
        opener);
  }

  /** Makes the views of a terrain and shows them. If it was showing already, the view is kept. */
  private TerrainScreen showTerrain(Landscape landscape) {
    TerrainSession session = new TerrainSession(landscape, System.nanoTime());
    Viewport viewport = new Viewport(session, jobs, preferences, workers);
    windowState
        .viewport()
        .getValue()
        .filter(before -> before.landscape().terrain().equals(landscape.terrain()))
        .ifPresent(before -> session.pilot().jumpTo(before.session().latest().view()));
    viewport.instrumentsShown().bind(windowState.atStart().not());
    TerrainScreen screen =
        new TerrainScreen(
            viewport,
            new WorldTools(viewport, windowState.ownsTerrain(), windowState.inClass()),
            new FieldTools(
                viewport,
                jobs,
                sheets,
                toasts,
                preferences,
                fileDialogs,
                environment.home(),
                windowState.steering(),
                windowState.ownsTerrain()),
            new LessonController(
                viewport,
                jobs,
                sheets,
                resultsOpener,
                lessonMenus,
                lessonPanels,
                homeworkSheets,
                this::edit));
    windowState.show(screen);
    return screen;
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
        it ->
            LeadSheet.show(
                it.viewport().landscape().terrain(),
                jobs,
                sheets,
                preferences,
                environment,
                this::leadShown));
  }

  /** Looks the screen up again, since it may have been replaced while the class was opening. */
  private void leadShown(InstructorStation instructor) {
    windowState.screen().getValue().ifPresent(screen -> lead(screen, instructor));
  }

  private void edit(LessonOpener.Opened lesson) {
    windowState.screen().getValue().ifPresent(screen -> editorController.edit(screen, lesson));
  }

  private boolean routeFiles(List<Path> files) {
    return fileRouter.test(files);
  }

  private void follow(StudentStation student, Landscape landscape) {
    Viewport viewport = opener.show(landscape).viewport();
    StudentSession session =
        new StudentSession(student, viewport.session(), jobs::quietly, this::reportShareError);
    windowState.enterClass(
        new StudentScreen(
            session,
            viewport,
            windowState.aircraft().model(),
            sheets,
            toasts,
            classPanes,
            windowState::leaveClass));
  }

  /**
   * Builds the start screen on first use: a class that is started from the command line never needs
   * it.
   */
  private void prepareStartScreen() {
    if (!windowLayout.hasStartScreen()) {
      windowLayout.addStartScreen(
          new StartPanel(
              windowState,
              preferences,
              stage,
              opener,
              this::askToLead,
              joinSheet::show,
              editorController::make,
              resumeOffers.node()),
          new LessonCards(jobs, lessonOpener));
    }
    resumeOffers.refresh();
    jobs.quietly(new ResultsFolder(environment.home().results())::keepPrivate);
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
