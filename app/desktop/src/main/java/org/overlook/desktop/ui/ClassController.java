package org.overlook.desktop.ui;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.StudentSession;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.author.EditorController;
import org.overlook.desktop.ui.classes.ClassChoice;
import org.overlook.desktop.ui.classes.ClassesSheet;
import org.overlook.desktop.ui.classes.LedClassSheet;
import org.overlook.desktop.ui.classroom.ClassPanes;
import org.overlook.desktop.ui.classroom.ClassScreen;
import org.overlook.desktop.ui.classroom.InstructorScreen;
import org.overlook.desktop.ui.classroom.JoinSheet;
import org.overlook.desktop.ui.classroom.LeadSheet;
import org.overlook.desktop.ui.classroom.ResumeOffers;
import org.overlook.desktop.ui.classroom.StudentScreen;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;

/**
 * Takes the window into a class and out of it: leading, joining, resuming and leaving. Use it on
 * the FX thread.
 */
public final class ClassController {
  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;
  private final Environment environment;
  private final WindowState windowState;
  private final TerrainOpener opener;
  private final EditorController editorController;
  private final ClassPanes classPanes;
  private final ClassesSheet classesSheet;
  private final Supplier<JoinSheet> newJoinSheet;
  private @Nullable JoinSheet joinSheet;
  private final ResumeOffers resumeOffers;

  ClassController(
      Stage stage,
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      Preferences preferences,
      FileDialogs fileDialogs,
      Environment environment,
      WindowState windowState,
      TerrainOpener opener,
      EditorController editorController) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.preferences = preferences;
    this.environment = environment;
    this.windowState = windowState;
    this.opener = opener;
    this.editorController = editorController;
    classPanes =
        new ClassPanes(stage, jobs, sheets, toasts, preferences, fileDialogs, environment.home());
    classesSheet = new ClassesSheet(jobs, sheets, fileDialogs, environment.home().classLists());
    newJoinSheet = () -> new JoinSheet(jobs, sheets, preferences, environment, this::follow);
    resumeOffers =
        new ResumeOffers(jobs, sheets, environment, this::resume, this::join, stage::hide);
  }

  /** Leads a class on the terrain that is showing, from a stop of its lesson if it has one. */
  public void lead(TerrainScreen screen, InstructorStation instructor, int firstStop) {
    screen.lessonController().teach(takeLead(screen, instructor), firstStop);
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
            () -> LedClassSheet.show(jobs, sheets, classesSheet, instructor.ledClass()),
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
    joinSheet().await(student);
  }

  /** Joins a class, first asking a student who reuses a name whether they are the same person. */
  public void rejoin(JoinLink link, String name) {
    joinSheet().join(link, name);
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

  void showClasses(Consumer<String> openGradebook) {
    classesSheet.showAlone(preferences.stored().lastClass(), openGradebook);
  }

  void askToJoin() {
    joinSheet().show();
  }

  void askToLead() {
    Optional<TerrainScreen> shown = windowState.screen().getValue();
    shown.ifPresent(
        it ->
            LeadSheet.show(
                it.viewport().landscape().terrain(),
                jobs,
                sheets,
                preferences,
                environment,
                new ClassChoice(classesSheet, it.lessonController().lesson()),
                this::leadShown));
  }

  /** Looks the screen up again, since it may have been replaced while the class was opening. */
  private void leadShown(InstructorStation instructor, int firstStop) {
    windowState.screen().getValue().ifPresent(screen -> lead(screen, instructor, firstStop));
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
            () -> stopFollowing(student)));
  }

  private void stopFollowing(StudentStation student) {
    if (student.status() instanceof JoinStatus.Ended) {
      joinSheet().forgetCode();
    }
    windowState.leaveClass();
  }

  /** Made on first use, since most starts never need it. */
  private JoinSheet joinSheet() {
    if (joinSheet == null) {
      joinSheet = newJoinSheet.get();
    }
    return joinSheet;
  }
}
