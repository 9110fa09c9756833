package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.session.LessonRun;
import org.overlook.core.session.StudentPace;
import org.overlook.core.tour.StopSymbols;
import org.overlook.core.tour.TourPlayer;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.Stop;

/**
 * A lesson beside the view: the present stop's text and questions, and its symbols on the ground.
 */
final class LessonPanel {
  private static final double TEXT_PIXELS = 268;

  private final Viewport viewport;
  private final Jobs jobs;
  private final Sheets sheets;
  private final LargePictures largePictures;
  private final Toasts toasts;
  private final Preferences preferences;
  private final LessonPack pack;
  private final LessonRun run;
  private final Optional<PaceControls> paceControls;
  private final VBox transport = new VBox();
  private final Button makeUp = wide(styled(new Button(), Styles.SMALL));
  private final VBox page = styled(new VBox(), "page");
  private final ScrollPane scroll = new ScrollPane(page);
  private final MenuButton stops = styled(wide(new MenuButton()), "stops", "keeps-focus");
  private final VBox panel = withSheet("lesson", styled(new VBox(), "lesson-panel", "player"));
  private Optional<TourPlayer> commanded = Optional.empty();
  private Optional<TourControls> tourControls = Optional.empty();
  private int missed;
  private List<QuestionCard> cards = List.of();
  private Optional<NarrationButton> narrationButton = Optional.empty();
  private int shown = -1;

  /** The header goes beside the lesson's title, and the footer under everything. */
  LessonPanel(
      Viewport viewport,
      Jobs jobs,
      Sheets sheets,
      LargePictures largePictures,
      Toasts toasts,
      Preferences preferences,
      LessonRun run,
      Node header,
      Node... footer) {
    this.viewport = viewport;
    this.jobs = jobs;
    this.sheets = sheets;
    this.largePictures = largePictures;
    this.toasts = toasts;
    this.preferences = preferences;
    this.pack = run.pack();
    this.run = run;
    paceControls = run.classPace().map(pace -> new PaceControls(run, pace, sheets));
    listStops();
    command(run.ownTour());
    makeUp.setId("pace-make-up");
    makeUp.setOnAction(pressed -> run.studentPace().ifPresent(StudentPace::makeUp));
    scroll.setFitToWidth(true);
    scroll.setMinHeight(0);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    panel
        .getChildren()
        .addAll(
            row(wide(paragraph(pack.lesson().title(), "lesson-title")), header),
            stops,
            scroll,
            shownWhile(makeUp.textProperty().isNotEmpty(), makeUp),
            transport);
    paceControls.ifPresent(it -> panel.getChildren().addAll(it.page(), it.switches()));
    BooleanExpression atStop =
        paceControls
            .<BooleanExpression>map(it -> it.page().visibleProperty().not())
            .orElseGet(() -> new SimpleBooleanProperty(true));
    shownWhile(atStop, stops);
    shownWhile(atStop, scroll);
    shownWhile(atStop.and(Bindings.isNotEmpty(transport.getChildren())), transport);
    panel.getChildren().addAll(footer);
  }

  Region node() {
    return panel;
  }

  /** Call it for each frame, after the session has advanced and before the view is drawn. */
  void frame() {
    if (!run.ownTour().equals(commanded)) {
      command(run.ownTour());
    }
    paceControls.ifPresent(PaceControls::frame);
    offerMakeUp();
    // Next would move the instructor's own tour, unseen, while the panel shows a student's stop.
    transport.setDisable(run.shownStop() != run.stop());
    run.tour()
        .ifPresent(
            now -> {
              if (run.shownStop() != shown) {
                showStop(run.shownStop());
              }
              tourControls.ifPresent(it -> it.show(now));
              if (run.studentPace().isEmpty()
                  && run.shownStop() == now.stop()
                  && run.tourPlayer()
                      .filter(tourPlayer -> tourPlayer.itinerary().hasArrived(now))
                      .isPresent()) {
                narrationButton.ifPresent(voice -> voice.setSelected(true));
                narrationButton = Optional.empty();
              }
            });
    cards.forEach(card -> card.showPace(run));
    for (QuestionCard card : cards) {
      if (card.refresh(run.students())) {
        scrollDownTo(card);
      }
    }
    run.quiz().takeError().ifPresent(toasts::show);
  }

  /** Removes the lesson's drawings from the ground, and leaves the layers as they are. */
  void close() {
    cards.forEach(QuestionCard::putAway);
    viewport.setDrawing("stop", MapDrawing.EMPTY);
    viewport.onPinClick(point -> false);
    largePictures.close();
  }

  /** Brings the end of a card into sight, but never scrolls past its start. */
  private void scrollDownTo(QuestionCard card) {
    scroll.applyCss();
    scroll.layout();
    double room = scroll.getViewportBounds().getHeight();
    double spare = page.getHeight() - room;
    Bounds at = card.getBoundsInParent();
    double top = Math.min(at.getMinY(), at.getMaxY() + page.getSpacing() - room);
    if (spare > 0 && top > scroll.getVvalue() * spare) {
      scroll.setVvalue(Math.min(1, top / spare));
    }
  }

  private void command(Optional<TourPlayer> tour) {
    commanded = tour;
    tourControls = tour.map(tourPlayer -> new TourControls(tourPlayer, preferences));
    transport.getChildren().setAll(tourControls.stream().toList());
    stops.setMouseTransparent(tour.isEmpty());
    stops.setFocusTraversable(tour.isPresent());
    stops.getStyleClass().removeAll(Tweaks.NO_ARROW, "commanded");
    styled(stops, tour.isEmpty() ? Tweaks.NO_ARROW : "commanded");
  }

  private void offerMakeUp() {
    int now = run.studentPace().map(StudentPace::missedElsewhere).orElse(0);
    if (now != missed) {
      missed = now;
      makeUp.setText(now == 0 ? "" : Messages.of("pace.makeUp", now));
    }
  }

  private void listStops() {
    stops.setId("lesson-stops");
    stops.setMnemonicParsing(false);
    stops.setMinHeight(Region.USE_PREF_SIZE);

    for (int i = 0; i < pack.lesson().stops().size(); i++) {
      int index = i;
      MenuItem item = new MenuItem(heading(i));
      item.setMnemonicParsing(false);
      item.setOnAction(chosen -> tourControls.ifPresent(it -> it.goTo(index)));
      stops.getItems().add(item);
    }
  }

  private String heading(int index) {
    List<Stop> all = pack.lesson().stops();
    return Messages.of("lesson.stop", index + 1, all.size(), all.get(index).title());
  }

  private void showStop(int index) {
    shown = index;
    Stop stop = pack.lesson().stops().get(index);
    cards.forEach(QuestionCard::putAway);
    viewport.setDrawing("stop", StopSymbols.of(stop, run.site()));
    var figures = new StopFigures(stop, pack.files(), largePictures);
    largePictures.close();
    viewport.onPinClick(point -> figures.openAt(point, run.site()));
    narrationButton =
        stop.narration()
            .map(pack.files()::get)
            .map(wav -> new NarrationButton(jobs, toasts, preferences, wav));
    cards =
        stop.questions().stream()
            .map(it -> new QuestionCard(it, run.quiz(), viewport, run.site(), preferences, sheets))
            .toList();
    stops.setText(heading(index));
    page.getChildren().clear();
    figures.picture().ifPresent(page.getChildren()::add);
    narrationButton.ifPresent(page.getChildren()::add);
    page.getChildren().add(figures.text(TEXT_PIXELS));
    page.getChildren().addAll(figures.thumbnails());
    page.getChildren().addAll(cards);
    if (index == 0) {
      introduce();
    }
    if (index == pack.lesson().stops().size() - 1 && !pack.lesson().credits().isEmpty()) {
      page.getChildren().add(paragraph(pack.lesson().credits(), "hint"));
    }
    scroll.setVvalue(0);
  }

  private void introduce() {
    Lesson lesson = pack.lesson();
    if (!lesson.goals().isEmpty()) {
      VBox goals = styled(new VBox(label(Messages.of("lesson.goals"), Styles.TEXT_BOLD)), "goals");
      lesson
          .goals()
          .forEach(
              goal -> goals.getChildren().add(new HBox(label("•", "bullet"), paragraph(goal))));
      page.getChildren().add(goals);
    }
  }
}
