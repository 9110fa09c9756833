package org.overlook.desktop.ui;

import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.overlook.core.field.Measurement;
import org.overlook.core.storage.TextSize;
import org.overlook.desktop.ui.classroom.ClassScreen;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.lesson.LessonCards;
import org.overlook.desktop.ui.screen.TerrainScreen;
import org.overlook.desktop.ui.viewport.Viewport;

/** Lays out the bars and panels round the view, for whatever the window is doing. */
final class WindowLayout {
  /** A window this wide has larger lesson text, which can be read from a projector. */
  private static final double ROOMY_PIXELS = 1700;

  private static final PseudoClass ROOMY = PseudoClass.getPseudoClass("roomy");

  private final Stage stage;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;
  private final WindowState windowState;
  private final TopBar topBar;
  private final Node lesson;
  private final StatusLine status = new StatusLine();
  private final StackPane middle = styled(new StackPane(), "middle");
  private final StackPane fillLayer = new StackPane();
  private final StackPane lessonCards = new StackPane();
  private final BorderPane frame =
      new BorderPane(new BorderPane(middle, null, null, lessonCards, null));
  private final BorderPane root = styled(new BorderPane(frame), "chrome");

  /** Gives the stage its scene. {@code lesson} holds the lesson panel or the editor. */
  WindowLayout(
      Stage stage,
      Sheets sheets,
      Toasts toasts,
      Preferences preferences,
      WindowState windowState,
      TopBar topBar,
      Node lesson) {
    this.stage = stage;
    this.sheets = sheets;
    this.toasts = toasts;
    this.preferences = preferences;
    this.windowState = windowState;
    this.topBar = topBar;
    this.lesson = shownWhile(windowState.atStart().not(), new StackPane(lesson));
    frame.setTop(topBar);
    frame.setBottom(status);
    frame.disableProperty().bind(sheets.showing());
    fillLayer.disableProperty().bind(sheets.showing());
    fillLayer.setVisible(false);
    preferences.textSize().addListener((changed, was, now) -> applyTextSize());
    applyTextSize();
    shownWhile(windowState.atStart(), lessonCards).setMinWidth(0);
    stage.setScene(new Scene(new StackPane(root, fillLayer, sheets.layer(), toasts.layer())));
    root.widthProperty()
        .addListener(
            (changed, was, now) ->
                root.pseudoClassStateChanged(ROOMY, now.doubleValue() >= ROOMY_PIXELS));
    windowState.screen().addListener((changed, was, now) -> arrange());
    windowState.classScreen().addListener((changed, was, now) -> arrange());
    arrange();
  }

  boolean hasStartScreen() {
    return root.getLeft() != null;
  }

  void addStartScreen(StartPanel panel, LessonCards lessons) {
    panel.disableProperty().bind(sheets.showing());
    root.setLeft(shownWhile(windowState.atStart(), panel));
    lessonCards.getChildren().add(lessons);
  }

  /**
   * Shows a node that holds the viewport in place of all else, or puts the window back. Toasts are
   * hidden too, as they may name a student.
   */
  void fill(Optional<Node> node) {
    fillLayer.getChildren().setAll(node.stream().toList());
    fillLayer.setVisible(node.isPresent());
    root.setVisible(node.isEmpty());
    toasts.layer().setVisible(node.isEmpty());
    if (node.isEmpty()) {
      arrange();
    }
    windowState.viewport().getValue().ifPresent(Viewport::requestFocus);
  }

  /** Call it a few times a second. */
  void refresh() {
    status.showConnection(
        windowState.classScreen().getValue().map(ClassScreen::refresh).orElse(""));
    windowState
        .viewport()
        .getValue()
        .ifPresent(
            viewport -> {
              topBar.show(viewport.session());
              boolean probing = viewport.session().fieldwork().allows(Measurement.Tool.PROBE);
              status.showGround(
                  viewport, windowState.steering().get(), probing, preferences.units());
            });
  }

  private void applyTextSize() {
    for (TextSize size : TextSize.values()) {
      root.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(size.key()), size == preferences.textSize().get());
    }
  }

  private void arrange() {
    Optional<TerrainScreen> screen = windowState.screen().getValue();
    Optional<Viewport> viewport = screen.map(TerrainScreen::viewport);
    Optional<ClassScreen> classScreen = windowState.classScreen().getValue();
    topBar.arrange(screen.map(TerrainScreen::field), classScreen);
    middle.getChildren().setAll(viewport.stream().toList());
    classScreen.ifPresent(part -> middle.getChildren().add(part.overlay()));
    frame.setLeft(screen.isPresent() ? lesson : null);
    frame.setRight(classScreen.map(ClassScreen::side).orElse(null));
    status.showSwitches(
        screen
            .map(TerrainScreen::lessonController)
            .map(it -> shownWhile(windowState.atStart().not(), new StackPane(it.foldSwitch()))),
        screen.map(it -> shownWhile(windowState.atStart().not(), it.field().status())),
        classScreen.map(ClassScreen::statusItem));
    String key =
        classScreen
            .map(part -> part.isInstructor() ? "title.leading" : "title.following")
            .orElse("title.alone");
    stage.setTitle(
        viewport
            .map(shown -> Messages.of(key, shown.landscape().terrain().name()))
            .orElse(Messages.of("product")));
  }
}
