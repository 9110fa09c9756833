package org.overlook.app.ui.lesson;

import static org.overlook.app.ui.kit.Widgets.label;
import static org.overlook.app.ui.kit.Widgets.paragraph;
import static org.overlook.app.ui.kit.Widgets.row;
import static org.overlook.app.ui.kit.Widgets.styled;
import static org.overlook.app.ui.kit.Widgets.wide;
import static org.overlook.app.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongFunction;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.app.field.Study;
import org.overlook.app.marks.Drawing;
import org.overlook.app.quiz.Quiz;
import org.overlook.app.tour.Guide;
import org.overlook.app.tour.Looks;
import org.overlook.app.tour.StopMarks;
import org.overlook.app.tour.Tour;
import org.overlook.app.ui.field.FieldTools;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Words;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.quiz.Truth;

/**
 * A lesson beside the view: the present stop's text and questions, and all that it does to the
 * ground.
 */
public final class Player {
  private static final double TEXT_PIXELS = 268;

  /**
   * Who plays, and how.
   *
   * @param guide that of the person who commands the tour; none for a student in a class
   * @param tour where the tour is at a time, if that is known
   * @param students how many could answer
   */
  public record Part(
      Optional<Guide> guide, LongFunction<Optional<Tour>> tour, Quiz quiz, IntSupplier students) {
    public static Part commanding(Guide guide, Quiz quiz, IntSupplier students) {
      return new Part(Optional.of(guide), now -> Optional.of(guide.now(now)), quiz, students);
    }
  }

  private final Viewport viewport;
  private final FieldTools field;
  private final Shell shell;
  private final Pack pack;
  private final Site site;
  private final Part part;
  private final Optional<Transport> transport;
  private final VBox page = styled(new VBox(), "page");
  private final ScrollPane scroll = new ScrollPane(page);
  private final MenuButton stops = styled(wide(new MenuButton()), "stops", "keeps-focus");
  private final VBox panel = withSheet("lesson", styled(new VBox(), "lesson-panel", "player"));
  private List<QuestionCard> cards = List.of();
  private Optional<Narrator> narrator = Optional.empty();
  private int shown = -1;

  /** The header goes beside the lesson's title, and the footer under everything. */
  public Player(
      Viewport viewport,
      FieldTools field,
      Shell shell,
      Pack pack,
      Part part,
      Node header,
      Node... footer) {
    this.viewport = viewport;
    this.field = field;
    this.shell = shell;
    this.pack = pack;
    this.site = Site.of(viewport.landscape().terrain());
    this.part = part;
    transport = part.guide().map(guide -> new Transport(guide, shell.preferences()));
    viewport.helm().setGuide(part.guide());
    listStops();
    scroll.setFitToWidth(true);
    scroll.setMinHeight(0);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    panel
        .getChildren()
        .addAll(row(wide(paragraph(pack.lesson().title(), "lesson-title")), header), stops, scroll);
    transport.ifPresent(panel.getChildren()::add);
    panel.getChildren().addAll(footer);
  }

  public Region node() {
    return panel;
  }

  /** The stop that is showing, from 0. */
  public int stop() {
    return Math.max(0, shown);
  }

  /** Call it for each frame, before the view is drawn. */
  public void frame(long frameNanos) {
    part.tour()
        .apply(frameNanos)
        .ifPresent(
            now -> {
              if (now.stop() != shown) {
                arrive(now.stop(), frameNanos);
              }
              transport.ifPresent(it -> it.show(now));
              if (part.guide().filter(guide -> guide.itinerary().hasArrived(now)).isPresent()) {
                narrator.ifPresent(voice -> voice.setSelected(true));
                narrator = Optional.empty();
              }
            });
    cards.forEach(card -> card.refresh(part.students().getAsInt()));
    part.quiz().takeTrouble().ifPresent(shell.notices()::show);
  }

  /** Leaves the ground as it is, but for the lesson's own marks. */
  public void close() {
    cards.forEach(QuestionCard::putAway);
    viewport.helm().setGuide(Optional.empty());
    viewport.mark("stop", Drawing.EMPTY);
    field.allow(Optional.empty());
  }

  private void listStops() {
    stops.setId("lesson-stops");
    stops.setMnemonicParsing(false);
    stops.setMinHeight(Region.USE_PREF_SIZE);
    stops.setMouseTransparent(transport.isEmpty());
    stops.setFocusTraversable(transport.isPresent());
    styled(stops, transport.isEmpty() ? Tweaks.NO_ARROW : "commanded");
    for (int i = 0; i < pack.lesson().stops().size(); i++) {
      int index = i;
      MenuItem item = new MenuItem(heading(i));
      item.setMnemonicParsing(false);
      item.setOnAction(chosen -> transport.ifPresent(it -> it.goTo(index)));
      stops.getItems().add(item);
    }
  }

  private String heading(int index) {
    List<Stop> all = pack.lesson().stops();
    return Words.of("lesson.stop", index + 1, all.size(), all.get(index).title());
  }

  private void arrive(int index, long nowNanos) {
    shown = index;
    Stop stop = pack.lesson().stops().get(index);
    cards.forEach(QuestionCard::putAway);
    viewport.mark("stop", StopMarks.of(stop, site));
    field.allow(
        part.quiz().kind() == Quiz.Kind.TEACHING
            ? Optional.empty()
            : Optional.of(Looks.tools(stop)));
    if (part.guide().isPresent()) {
      wear(stop.look(), viewport, nowNanos);
    }
    MarkdownView text = new MarkdownView(stop.text(), pack.files(), TEXT_PIXELS);
    narrator = stop.narration().map(pack.files()::get).map(wav -> new Narrator(shell, wav));
    cards =
        stop.questions().stream()
            .map(it -> new QuestionCard(it, part.quiz(), viewport, site, shell, this::rain))
            .toList();
    stops.setText(heading(index));
    page.getChildren().clear();
    stop.image().flatMap(text::picture).ifPresent(page.getChildren()::add);
    narrator.ifPresent(page.getChildren()::add);
    page.getChildren().add(text);
    page.getChildren().addAll(cards);
    if (index == 0) {
      introduce();
    }
    if (index == pack.lesson().stops().size() - 1 && !pack.lesson().credits().isEmpty()) {
      page.getChildren().add(paragraph(pack.lesson().credits(), "hint"));
    }
    scroll.setVvalue(0);
  }

  /** Sets a viewport's layers, sun and water as a stop has them. */
  public static void wear(Look look, Viewport viewport, long nowNanos) {
    viewport.fieldwork().layers().set(Looks.layers(look), nowNanos);
    viewport
        .fieldwork()
        .study()
        .set(Looks.study(look, viewport.landscape().terrain().frame().orElseThrow()), nowNanos);
    viewport.ownWorld().setSun(Looks.sun(look), nowNanos);
  }

  private void introduce() {
    Lesson lesson = pack.lesson();
    if (!lesson.goals().isEmpty()) {
      VBox goals = styled(new VBox(label(Words.of("lesson.goals"), Styles.TEXT_BOLD)), "goals");
      lesson
          .goals()
          .forEach(
              goal -> goals.getChildren().add(new HBox(label("•", "bullet"), paragraph(goal))));
      page.getChildren().add(goals);
    }
  }

  /** Where running water shows the answer, it runs, on every screen. */
  private void rain(Truth truth) {
    if (part.guide().isPresent() && !truth.rain().isEmpty()) {
      viewport
          .fieldwork()
          .restudy(
              it -> new Study(Study.Tool.RAINDROP, site.onMap(truth.rain()), 0, 0, Study.SCENERY));
    }
  }
}
