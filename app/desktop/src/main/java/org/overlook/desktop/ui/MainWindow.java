package org.overlook.desktop.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.aircraft.AircraftChoice;
import org.overlook.desktop.ui.author.EditorController;
import org.overlook.desktop.ui.field.FieldTools;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.lesson.HomeworkSheets;
import org.overlook.desktop.ui.lesson.LargePictures;
import org.overlook.desktop.ui.lesson.LessonCards;
import org.overlook.desktop.ui.lesson.LessonControllers;
import org.overlook.desktop.ui.lesson.LessonMenus;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.lesson.LessonPanels;
import org.overlook.desktop.ui.present.PresentController;
import org.overlook.desktop.ui.results.ResultsOpener;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.desktop.ui.world.WorldTools;
import org.overlook.lesson.results.ResultsFolder;

/**
 * Puts the window together, and moves between the start screen, terrains and lessons. Use it on the
 * FX thread.
 */
public final class MainWindow {
  private final Stage stage;
  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;
  private final Environment environment;
  private final Executor workers;
  private final FileDialogs fileDialogs;
  private final LargePictures largePictures;
  private final LessonControllers lessons;
  private final WindowState windowState;
  private final TerrainOpener opener;
  private final LessonOpener lessonOpener;
  private final EditorController editorController;
  private final OpenFileRouter fileRouter;
  private final ClassController classController;
  private final PresentController presenter;
  private final WindowLayout windowLayout;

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
    largePictures = new LargePictures(sheets);
    lessons = newLessonControllers();
    windowState =
        new WindowState(
            jobs,
            new AircraftChoice(jobs, sheets, toasts, preferences, fileDialogs, environment.home()));
    opener = newTerrainOpener();
    lessonOpener = newLessonOpener();
    editorController = newEditorController();
    fileRouter = new OpenFileRouter(jobs, windowState, opener, lessonOpener, editorController);
    classController = newClassController();
    presenter =
        new PresentController(
            stage,
            jobs,
            sheets,
            largePictures,
            preferences,
            workers,
            windowState.screenInUse(),
            windowState.leading());
    MoreMenu more = newMoreMenu();

    windowState
        .screen()
        .addListener((changed, was, now) -> now.ifPresent(editorController::moveTo));
    windowLayout =
        new WindowLayout(
            stage,
            sheets,
            toasts,
            preferences,
            windowState,
            newTopBar(more),
            editorController.node());
    presenter.filling().addListener((changed, was, now) -> windowLayout.fill(now));
    stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, editorController::press);
    windowState
        .atStart()
        .addListener(
            (changed, was, now) -> {
              if (now) {
                prepareStartScreen();
              }
            });
    new WindowInput(stage.getScene(), windowState, sheets, opener, more::showHelp).listen();
  }

  /** Shows the start screen, over the terrain from {@link StartPreloader}. */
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
    classController.afterLeaving(() -> opener.open(files));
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

  public ClassController classController() {
    return classController;
  }

  void start() {
    new WindowFrames(preferences, windowState, windowLayout, editorController, presenter)
        .start(stage.getScene());
  }

  /** Leaves any class, closes any lesson that is being edited, and then runs the action. */
  public void afterClosing(Runnable action) {
    classController.afterLeaving(() -> editorController.afterClosing(action));
  }

  private MoreMenu newMoreMenu() {
    return new MoreMenu(
        windowState,
        jobs,
        sheets,
        preferences,
        workers,
        opener::describe,
        editorController.makeItem());
  }

  private TopBar newTopBar(MoreMenu more) {
    return new TopBar(
        windowState,
        () -> afterClosing(this::goHome),
        classController::askToLead,
        opener.buttons(),
        presenter.button(),
        more.node());
  }

  private LessonControllers newLessonControllers() {
    ResultsOpener results =
        new ResultsOpener(
            jobs, sheets, toasts, fileDialogs, environment.home(), preferences.stored());
    return new LessonControllers(
        jobs,
        sheets,
        results,
        new LessonMenus(sheets, toasts, fileDialogs, environment, results),
        new LessonPanels(jobs, sheets, largePictures, toasts, preferences, fileDialogs),
        new HomeworkSheets(jobs, sheets, fileDialogs, environment.home()));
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
        windowState::maps,
        this::routeFiles);
  }

  private LessonOpener newLessonOpener() {
    return new LessonOpener(
        jobs,
        sheets,
        toasts,
        preferences,
        environment,
        lessons.homework(),
        fileDialogs,
        this::play);
  }

  private EditorController newEditorController() {
    return new EditorController(
        jobs,
        sheets,
        toasts,
        preferences,
        fileDialogs,
        environment,
        lessons.menus(),
        windowState.inClass(),
        windowState.atStart(),
        opener);
  }

  private ClassController newClassController() {
    return new ClassController(
        stage,
        jobs,
        sheets,
        toasts,
        preferences,
        fileDialogs,
        environment,
        windowState,
        opener,
        editorController);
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
            lessons.on(viewport, this::edit, editorController::editDraft));
    opener.offerPhoto(viewport, windowState.ownsTerrain());
    windowState.show(screen);
    return screen;
  }

  private void goHome() {
    if (windowState.viewport().getValue().isEmpty()) {
      welcome(StartPreloader.begin());
    }
    windowState.flightInput().ifPresent(flightInput -> flightInput.pilot().land());
    windowState.atStart().set(true);
  }

  private void edit(LessonOpener.Opened lesson) {
    windowState.screen().getValue().ifPresent(screen -> editorController.edit(screen, lesson));
  }

  private boolean routeFiles(List<Path> files) {
    return fileRouter.test(files);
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
              classController::askToLead,
              classController::askToJoin,
              editorController::make,
              () -> classController.showClasses(lessons.results()::gradebook),
              classController.resumeOffers().node()),
          new LessonCards(jobs, sheets, lessonOpener));
    }
    classController.resumeOffers().refresh();
    jobs.quietly(new ResultsFolder(environment.home().results())::keepPrivate);
  }
}
