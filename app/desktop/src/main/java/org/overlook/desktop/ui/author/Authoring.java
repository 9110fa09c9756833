package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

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
import org.overlook.core.authoring.Draft;
import org.overlook.core.authoring.DraftFile;
import org.overlook.core.authoring.Recovery;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.lesson.Lessons;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.terrain.Opener;

/**
 * The lesson that a window is editing, if there is one. While it is previewed or led, the player
 * has a copy and the editor waits.
 */
public final class Authoring {
  /** A lesson that is being edited, and where. */
  private record Editing(TerrainScreen screen, Keeper keeper, Editor editor) {}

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
  private Optional<TerrainScreen> screen = Optional.empty();
  private Optional<Editing> editing = Optional.empty();

  /** Whenever the opener shows a terrain, {@link #moveTo} must be called. */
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
                    () -> editing.ifPresent(this::resume),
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

  /**
   * Follows the window to a new screen. A draft for another terrain is autosaved and closed, and
   * recovery offers it later.
   */
  public void moveTo(TerrainScreen next) {
    Optional<Keeper> before = editing.map(Editing::keeper);
    screen = Optional.of(next);
    drop(next);
    before.ifPresent(
        it -> {
          if (it.draft.course().site().terrain().equals(next.viewport().landscape().terrain())) {
            beginWithExtras(next, it);
          } else {
            it.shelve(lost::look);
          }
        });
  }

  /** Offers the ways to start a lesson on the terrain that is showing. */
  public void make() {
    screen.ifPresent(now -> new GuessesSheet(shell.sheets(), opener).askThen(() -> make(now)));
  }

  private void make(TerrainScreen on) {
    new MakeSheet(
            on.viewport(),
            shell,
            draft -> begin(on, new Keeper(draft, Optional.empty(), Recovery.in(drafts), shell)))
        .show();
  }

  /** Closes the editor and acts, once any unsaved work has been saved or let go. */
  public void afterClosing(Runnable action) {
    if (editing.isEmpty()) {
      action.run();
      return;
    }
    Editing now = editing.get();
    now.editor().rest();
    now.keeper()
        .settle(
            () -> {
              now.keeper().discard();
              if (playing.get()) {
                now.screen().lessons().close();
              }
              screen.ifPresent(this::drop);
              action.run();
            });
  }

  /** Gives the player the lesson as it is now, to be previewed or led. */
  public void play() {
    if (editing.isPresent() && !playing.get()) {
      Editing now = editing.get();
      now.editor().hide();
      playing.set(true);
      Draft draft = now.keeper().draft;
      if (!draft.stops().isEmpty()) {
        var lesson = new LessonOpener.Opened(draft.course(), now.keeper().file(), Optional.empty());
        now.screen().lessons().open(lesson, inClass.get() ? 0 : draft.index());
      }
      arrange(now.screen().lessons().node());
    }
  }

  /** The editor's shortcuts come before those of its text fields. */
  public void press(KeyEvent key) {
    if (!playing.get()
        && !shell.sheets().showing().get()
        && editing.filter(it -> it.editor().press(key)).isPresent()) {
      key.consume();
    }
  }

  /** Call it for each frame, after the view is drawn. */
  public void frame(long nowNanos) {
    editing.ifPresent(it -> it.keeper().frame());
    if (!playing.get()) {
      editing.ifPresent(it -> it.editor().frame(nowNanos));
    } else if (!inClass.get()) {
      editing.filter(it -> !it.screen().lessons().isOpen()).ifPresent(this::resume);
    }
    if (screen.isPresent() && !isOpen() && !inClass.get() && !shell.sheets().showing().get()) {
      lost.offer(this::recover);
    }
  }

  /** Takes a lesson that is on the screen into the editor. */
  public void edit(TerrainScreen on, LessonOpener.Opened lesson) {
    if (editing.isPresent()) {
      resume(editing.get());
    } else if (lesson.file().isEmpty()) {
      edit(on, new Draft(lesson.course()), Optional.empty());
    } else {
      shell
          .jobs()
          .run(
              Words.of("author.opening"),
              Words.of("open.failed"),
              progress -> DraftFile.open(lesson.file().get(), lesson.course().pack()),
              opened ->
                  edit(
                      on,
                      new Draft(lesson.course(), opened.comments()),
                      Optional.of(opened.file())));
    }
  }

  private void edit(TerrainScreen on, Draft draft, Optional<DraftFile> file) {
    draft.markSaved(draft.pack());
    draft.select(on.lessons().stop());
    begin(on, new Keeper(draft, file, Recovery.in(drafts), shell));
    askAboutTerrain();
  }

  private void askAboutTerrain() {
    editing
        .map(Editing::keeper)
        .filter(it -> !inClass.get())
        .ifPresent(
            it -> new ReadingSheet(shell, it.draft.course(), read -> restart(it, read)).ask());
  }

  /** Undo cannot cross a change of terrain, so the lesson goes on in a fresh draft. */
  private void restart(Keeper before, Course course) {
    screen.ifPresent(this::drop);
    var draft = new Draft(course, before.draft.comments());
    draft.select(before.draft.index());
    beginWithExtras(opener.show(course.landscape()), before.keeping(draft));
    askAboutTerrain();
  }

  private void beginWithExtras(TerrainScreen on, Keeper keeper) {
    on.session().fieldwork().bring(old -> keeper.draft.course().extras());
    begin(on, keeper);
  }

  private void begin(TerrainScreen on, Keeper keeper) {
    Editor editor =
        new Editor(
            keeper,
            on.viewport(),
            shell,
            this::play,
            this::askAboutTerrain,
            () -> afterClosing(() -> {}));
    editing = Optional.of(new Editing(on, keeper, editor));
    open.set(true);
    if (inClass.get()) {
      play();
    } else {
      on.lessons().close();
      atStart.set(false);
      arrange(editor);
      editor.visit(keeper.draft.index());
    }
  }

  private void resume(Editing now) {
    Lessons lessons = now.screen().lessons();
    int stop = lessons.isOpen() ? lessons.stop() : now.keeper().draft.index();
    lessons.close();
    playing.set(false);
    arrange(now.editor());
    now.editor().visit(stop);
  }

  private void drop(TerrainScreen shown) {
    editing.ifPresent(it -> it.editor().hide());
    editing = Optional.empty();
    open.set(false);
    playing.set(false);
    arrange(shown.lessons().node());
  }

  private void arrange(Node panel) {
    VBox.setVgrow(panel, Priority.ALWAYS);
    node.getChildren().setAll(banner, panel);
  }

  private void recover(Recovery.Found work, Course course) {
    beginWithExtras(
        opener.show(course.landscape()),
        new Keeper(new Draft(course, work.comments()), work.file(), work.recovery(), shell));
  }
}
