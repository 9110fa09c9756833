package org.overlook.app.ui.author;

import static org.overlook.app.ui.kit.Widgets.button;
import static org.overlook.app.ui.kit.Widgets.iconOnly;
import static org.overlook.app.ui.kit.Widgets.label;
import static org.overlook.app.ui.kit.Widgets.row;
import static org.overlook.app.ui.kit.Widgets.shownWhile;
import static org.overlook.app.ui.kit.Widgets.spring;
import static org.overlook.app.ui.kit.Widgets.styled;
import static org.overlook.app.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.app.author.Draft;
import org.overlook.app.author.DraftFile;
import org.overlook.app.author.Recovery;
import org.overlook.app.course.Course;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Words;
import org.overlook.app.ui.lesson.LessonOpener;
import org.overlook.app.ui.lesson.Lessons;
import org.overlook.app.ui.terrain.Opener;
import org.overlook.app.ui.viewport.Viewport;

/**
 * The lesson that a window is editing, if there is one. While it is previewed or led, the player
 * has a copy and the editor waits.
 */
public final class Authoring {
  private record Seat(Viewport viewport, Lessons lessons) {}

  private final Shell shell;
  private final ObservableBooleanValue inClass;
  private final BooleanProperty atStart;
  private final Opener opener;
  private final Path drafts;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final VBox node = withSheet("author", new VBox());
  private final Node banner;
  private final LostWork lost;
  private Optional<Seat> seat = Optional.empty();
  private Optional<Keeper> keeper = Optional.empty();
  private Optional<Editor> editor = Optional.empty();

  /** Takes what puts a landscape in the window, which must {@link #seat} it. */
  public Authoring(
      Shell shell, ObservableBooleanValue inClass, BooleanProperty atStart, Opener opener) {
    this.shell = shell;
    this.inClass = inClass;
    this.atStart = atStart;
    this.opener = opener;
    drafts = shell.home().work().resolve("drafts");
    banner =
        styled(
            row(
                label(Words.of("author.previewing")),
                spring(),
                button(
                    "author.resume",
                    MaterialDesignP.PENCIL_OUTLINE,
                    this::resume,
                    Styles.SMALL,
                    Styles.ACCENT)),
            "previewing");
    shownWhile(playing.and(Bindings.not(inClass)), banner);
    node.setMinHeight(0);
    lost = new LostWork(drafts, shell);
    lost.look();
  }

  /** What stands to the left of the view: the editor, or else the player. */
  public Region node() {
    return node;
  }

  /** For the top bar. */
  public Node makeButton() {
    return shownWhile(
        open.or(atStart).or(inClass).not(),
        iconOnly(
            button("author.make", MaterialDesignP.PENCIL_PLUS_OUTLINE, this::make, Styles.FLAT)));
  }

  public boolean isOpen() {
    return open.get();
  }

  /** The window has a new viewport. A lesson on other terrain is put by, to be offered again. */
  public void seat(Viewport viewport, Lessons lessons) {
    editor.ifPresent(Editor::hide);
    seat = Optional.of(new Seat(viewport, lessons));
    lessons.onEdit(this::edit);
    Optional<Keeper> before = keeper;
    drop();
    before.ifPresent(
        it -> {
          if (it.draft.course().site().terrain().equals(viewport.landscape().terrain())) {
            viewport.session().fieldwork().bring(old -> it.draft.course().extras());
            begin(it);
          } else {
            it.shelve(lost::look);
          }
        });
  }

  /** Offers the ways to start a lesson on the terrain that is showing. */
  public void make() {
    seat.ifPresent(now -> new GuessesSheet(shell, opener).askThen(() -> make(now.viewport())));
  }

  private void make(Viewport viewport) {
    new MakeSheet(
            viewport,
            shell,
            draft -> begin(new Keeper(draft, Optional.empty(), Recovery.in(drafts), shell)))
        .show();
  }

  /** Closes the editor and acts, once any unsaved work has been saved or let go. */
  public void afterClosing(Runnable action) {
    editor.ifPresent(Editor::rest);
    keeper.ifPresentOrElse(
        it ->
            it.settle(
                () -> {
                  it.discard();
                  editor.ifPresent(Editor::hide);
                  if (playing.get()) {
                    seat.orElseThrow().lessons().close();
                  }
                  drop();
                  action.run();
                }),
        action);
  }

  /** Gives the player the lesson as it is now, to be previewed or led. */
  public void play() {
    if (keeper.isPresent() && !playing.get()) {
      editor.ifPresent(Editor::hide);
      playing.set(true);
      Draft draft = keeper.get().draft;
      if (!draft.stops().isEmpty()) {
        seat.orElseThrow()
            .lessons()
            .open(
                new LessonOpener.Opened(draft.course(), keeper.get().file(), Optional.empty()),
                inClass.get() ? 0 : draft.index());
      }
      arrange();
    }
  }

  /** The editor's shortcuts come before those of its text fields. */
  public void press(KeyEvent key) {
    if (!playing.get()
        && !shell.sheets().showing().get()
        && editor.filter(it -> it.press(key)).isPresent()) {
      key.consume();
    }
  }

  /** Call it for each frame, after the view is drawn. */
  public void frame(long nowNanos) {
    keeper.ifPresent(Keeper::frame);
    if (!playing.get()) {
      editor.ifPresent(it -> it.frame(nowNanos));
    } else if (!inClass.get() && !seat.orElseThrow().lessons().isOpen()) {
      resume();
    }
    if (seat.isPresent() && !isOpen() && !inClass.get() && !shell.sheets().showing().get()) {
      lost.offer(this::recover);
    }
  }

  private void edit(LessonOpener.Opened lesson) {
    if (isOpen()) {
      resume();
    } else if (lesson.file().isEmpty()) {
      edit(new Draft(lesson.course()), Optional.empty());
    } else {
      shell
          .jobs()
          .run(
              Words.of("author.opening"),
              Words.of("open.failed"),
              progress -> DraftFile.open(lesson.file().get(), lesson.course().pack()),
              opened ->
                  edit(new Draft(lesson.course(), opened.comments()), Optional.of(opened.file())));
    }
  }

  private void edit(Draft draft, Optional<DraftFile> file) {
    draft.markSaved(draft.pack());
    draft.select(seat.orElseThrow().lessons().stop());
    begin(new Keeper(draft, file, Recovery.in(drafts), shell));
    askAboutTerrain();
  }

  private void askAboutTerrain() {
    keeper
        .filter(it -> !inClass.get())
        .ifPresent(
            it -> new ReadingSheet(shell, it.draft.course(), read -> restart(it, read)).ask());
  }

  /** Undo cannot cross a change of terrain, so the lesson goes on in a fresh draft. */
  private void restart(Keeper before, Course course) {
    editor.ifPresent(Editor::hide);
    drop();
    var draft = new Draft(course, before.draft.comments());
    draft.select(before.draft.index());
    opener.show(course.landscape());
    seat.orElseThrow().viewport().session().fieldwork().bring(old -> course.extras());
    begin(before.keeping(draft));
    askAboutTerrain();
  }

  private void begin(Keeper started) {
    Seat now = seat.orElseThrow();
    keeper = Optional.of(started);
    editor =
        Optional.of(
            new Editor(
                started,
                now.viewport(),
                shell,
                this::play,
                this::askAboutTerrain,
                () -> afterClosing(() -> {})));
    open.set(true);
    if (inClass.get()) {
      play();
    } else {
      now.lessons().close();
      atStart.set(false);
      arrange();
      editor.get().visit(started.draft.index());
    }
  }

  private void resume() {
    Lessons lessons = seat.orElseThrow().lessons();
    int stop = lessons.isOpen() ? lessons.stop() : keeper.orElseThrow().draft.index();
    lessons.close();
    playing.set(false);
    arrange();
    editor.orElseThrow().visit(stop);
  }

  private void drop() {
    keeper = Optional.empty();
    editor = Optional.empty();
    open.set(false);
    playing.set(false);
    arrange();
  }

  private void arrange() {
    Node panel =
        editor
            .filter(it -> !playing.get())
            .map(Node.class::cast)
            .orElseGet(() -> seat.orElseThrow().lessons().node());
    VBox.setVgrow(panel, Priority.ALWAYS);
    node.getChildren().setAll(banner, panel);
  }

  private void recover(Recovery.Found work, Course course) {
    opener.show(course.landscape());
    seat.orElseThrow().viewport().session().fieldwork().bring(old -> course.extras());
    begin(new Keeper(new Draft(course, work.comments()), work.file(), work.recovery(), shell));
  }
}
