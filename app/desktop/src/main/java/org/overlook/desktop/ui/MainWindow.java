package org.overlook.desktop.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.Student;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.StudentSession;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.author.Authoring;
import org.overlook.desktop.ui.classroom.Following;
import org.overlook.desktop.ui.classroom.JoinSheet;
import org.overlook.desktop.ui.classroom.LeadSheet;
import org.overlook.desktop.ui.classroom.Leading;
import org.overlook.desktop.ui.classroom.ResumeOffers;
import org.overlook.desktop.ui.classroom.Role;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.lesson.LessonShelf;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.Opener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.results.Archive;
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
  private final Outing outing;
  private final Opener opener;
  private final LessonOpener lessonOpener;
  private final Authoring authoring;
  private final FileSorter sorter;
  private final JoinSheet joinSheet;
  private final ResumeOffers resumeOffers;
  private final Chrome chrome;
  private final FrameCap cap = new FrameCap(System.nanoTime());
  private long lastFrameNanos = System.nanoTime();
  private double sinceRefresh;

  MainWindow(Stage stage, Shell shell) {
    this.stage = stage;
    this.shell = shell;
    outing = new Outing(shell, this::edit);
    opener = new Opener(shell, outing.inClass(), outing::show, outing::drape, this::divert);
    lessonOpener = new LessonOpener(shell, this::play);
    authoring = new Authoring(shell, outing.inClass(), outing.atStart(), opener);
    sorter = new FileSorter(shell.jobs(), outing, opener, lessonOpener, authoring);
    joinSheet = new JoinSheet(shell, this::follow);
    resumeOffers = new ResumeOffers(shell, this::resume, this::join);
    TopBar topBar =
        new TopBar(
            outing,
            shell,
            () -> afterClosing(this::goHome),
            this::askToLead,
            Widgets.row(opener.buttons(), authoring.makeButton()));

    outing.screen().addListener((changed, was, now) -> now.ifPresent(authoring::moveTo));
    chrome = new Chrome(stage, shell, outing, topBar, authoring.node());
    stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, authoring::press);
    outing
        .atStart()
        .addListener(
            (changed, was, now) -> {
              if (now) {
                prepareStartScreen();
              }
            });
    new WindowInput(stage.getScene(), outing, shell.sheets(), opener, topBar::showHelp).listen();
  }

  /**
   * Starts to prepare what the start screen shows. It needs no JavaFX, and so need not wait for it.
   */
  public static Supplier<Landscape> backdrop() {
    return CompletableFuture.supplyAsync(() -> Landscape.of(BundledTerrain.JACKSBORO_FAULT))::join;
  }

  /** The start screen, over its {@link #backdrop}. */
  public void welcome(Supplier<Landscape> backdrop) {
    outing.atStart().set(true);
    shell
        .jobs()
        .quietly(
            backdrop,
            // The window is painted first, and whatever was opened meanwhile stays.
            landscape ->
                Stages.afterPulse(
                    stage.getScene(),
                    () -> {
                      if (outing.viewport().getValue().isEmpty()) {
                        opener.show(landscape);
                      }
                    }));
  }

  /** Opens what the desktop hands over. It has no terminal, so a failure is told in the window. */
  public void open(List<Path> files) {
    afterLeaving(() -> opener.open(files));
  }

  public Opener opener() {
    return opener;
  }

  public LessonOpener lessonOpener() {
    return lessonOpener;
  }

  /** Shows a lesson at its first stop, or in the editor if it has none. */
  public TerrainScreen play(LessonOpener.Opened lesson) {
    TerrainScreen screen = opener.show(lesson.course().landscape());
    outing.atStart().set(false);
    screen.lessons().open(lesson);
    return screen;
  }

  /** Leads a class on the terrain that is showing. */
  public void lead(TerrainScreen screen, Instructor instructor) {
    screen.lessons().teach(takeLead(screen, instructor));
  }

  public ResumeOffers resumeOffers() {
    return resumeOffers;
  }

  /** Goes on leading a class from where it was interrupted. */
  public void resume(ResumedClass resumed) {
    TerrainScreen screen = opener.show(resumed.landscape());
    InstructorSession session = takeLead(screen, resumed.instructor());
    session.resume(resumed, System.nanoTime());
    screen.lessons().resume(session);
  }

  private InstructorSession takeLead(TerrainScreen screen, Instructor instructor) {
    Viewport viewport = screen.viewport();
    InstructorSession session =
        new InstructorSession(
            instructor, viewport.session(), shell.jobs()::quietly, this::tellUnshared);
    outing.take(
        new Leading(
            session, viewport, outing.aircraft().model(), shell, () -> afterLeaving(() -> {})));
    authoring.play();
    return session;
  }

  /** Any thread may call it. */
  private void tellUnshared(Exception failure) {
    String words = Words.of("class.extras.failed", shell.jobs().explain(failure));
    Platform.runLater(() -> shell.notices().show(words));
  }

  /** Follows a class as soon as the student, who has started to join, has its terrain. */
  public void join(Student student) {
    joinSheet.await(student);
  }

  /**
   * Joins a class, once the student has said that they are the one who had this name in it before.
   */
  public void rejoin(JoinLink link, String name) {
    joinSheet.join(link, name);
  }

  void start() {
    new Pacer(
            stage.getScene(),
            () -> role().map(Role::news).orElse(() -> 0),
            nowNanos -> {
              if (cap.admits(nowNanos, shell.preferences().stored().frameRate())) {
                makeFrame(nowNanos);
              }
              return outing.viewport().getValue().filter(Viewport::isChanging).isPresent();
            })
        .wake();
  }

  Optional<Role> role() {
    return outing.role().getValue();
  }

  /** Does something that takes the person out of any class, once an instructor has agreed to it. */
  void afterLeaving(Runnable action) {
    Runnable leaveAndAct =
        () -> {
          outing.leaveClass();
          action.run();
        };
    if (role().filter(Role::isInstructor).isPresent()) {
      int unsaved = outing.screen().getValue().map(it -> it.lessons().unsavedAnswers()).orElse(0);
      shell.sheets().confirm(unsaved == 0 ? "end" : "end.unsaved", leaveAndAct, unsaved);
    } else {
      leaveAndAct.run();
    }
  }

  /** The same, for what also leaves a lesson that is being edited. */
  void afterClosing(Runnable action) {
    afterLeaving(() -> authoring.afterClosing(action));
  }

  private void goHome() {
    if (outing.viewport().getValue().isEmpty()) {
      welcome(backdrop());
    }
    outing.helm().ifPresent(helm -> helm.pilot().land());
    outing.atStart().set(true);
  }

  private void askToLead() {
    Optional<TerrainScreen> shown = outing.screen().getValue();
    shown.ifPresent(
        it -> LeadSheet.show(it.viewport().landscape().terrain(), shell, this::leadShown));
  }

  /** The terrain may have been shown anew while the class was opening. */
  private void leadShown(Instructor instructor) {
    outing.screen().getValue().ifPresent(screen -> lead(screen, instructor));
  }

  private void edit(LessonOpener.Opened lesson) {
    outing.screen().getValue().ifPresent(screen -> authoring.edit(screen, lesson));
  }

  private boolean divert(List<Path> files) {
    return sorter.test(files);
  }

  private void follow(Student student, Landscape landscape) {
    Viewport viewport = opener.show(landscape).viewport();
    StudentSession session =
        new StudentSession(student, viewport.session(), shell.jobs()::quietly, this::tellUnshared);
    outing.take(
        new Following(session, viewport, outing.aircraft().model(), shell, outing::leaveClass));
  }

  /** Made when it is first wanted: a class that is started from the command line never needs it. */
  private void prepareStartScreen() {
    if (!chrome.hasStartScreen()) {
      chrome.addStartScreen(
          new StartPanel(
              outing,
              shell.preferences(),
              shell.window(),
              opener,
              this::askToLead,
              joinSheet::show,
              authoring::make,
              resumeOffers.node()),
          new LessonShelf(shell.jobs(), lessonOpener));
    }
    resumeOffers.refresh();
    shell.jobs().quietly(new Archive(shell.home().results())::keepPrivate);
  }

  private void makeFrame(long nowNanos) {
    double seconds = Math.min(LONGEST_FRAME_SECONDS, (nowNanos - lastFrameNanos) / 1e9);
    lastFrameNanos = nowNanos;
    Optional<TerrainScreen> screen = outing.screen().getValue();
    screen.ifPresent(shown -> outing.frame(shown, seconds, nowNanos));
    authoring.frame(nowNanos);
    sinceRefresh += seconds;
    if (sinceRefresh >= REFRESH_SECONDS) {
      sinceRefresh = 0;
      chrome.refresh();
      screen.ifPresent(shown -> shown.world().refresh(nowNanos));
    }
  }
}
