package org.overlook.desktop.ui.results;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.ResultEntry;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Numerals;

/** The selected answer, why it got what it did, and the controls that mark it by hand. */
final class AnswerCard {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.US).withZone(ZoneId.systemDefault());
  private static final double DRAWING_WIDTH = 220;
  private static final double DRAWING_HEIGHT = 90;

  private final Label heading = label("", "reading");
  private final Label prompt = paragraph("", "hint");
  private final Label answer = paragraph("");
  private final Label reason = paragraph("");
  private final Label outOf = label("");
  private final Label errorLabel = paragraph("", Styles.DANGER);
  private final Polyline drawing = styled(new Polyline(), "drawing");
  private final TextField points = new TextField();
  private final Consumer<OptionalDouble> mark;
  private final Button undo;
  private final Button accept;
  private final Button acceptAll;
  private final BooleanProperty suggesting = new SimpleBooleanProperty();
  private final VBox controls;
  private final HBox card;
  private Optional<MarksTable.Square> shown = Optional.empty();

  /**
   * {@code mark} takes the instructor's points for the answer, or empty to withdraw them. {@code
   * acceptColumn} accepts every suggested mark for the question.
   */
  AnswerCard(Consumer<OptionalDouble> mark, Runnable acceptColumn) {
    accept =
        button(
            "results.accept",
            () -> shown.map(AnswerCard::suggestion).ifPresent(mark),
            Styles.ACCENT);
    acceptAll = button("results.accept.all", acceptColumn);
    this.mark = mark;
    undo = button("results.undo", () -> mark.accept(OptionalDouble.empty()), Styles.FLAT);
    points.setId("results-points");
    points.setAccessibleText(Messages.of("results.points"));
    points.setPrefColumnCount(4);
    // Enter would otherwise press the sheet's default button.
    points.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            markAsTyped();
          }
        });
    controls =
        styled(
            new VBox(
                row(
                    label(Messages.of("results.points")),
                    points,
                    outOf,
                    button("results.set", this::markAsTyped)),
                row(
                    button(
                        "results.full",
                        () ->
                            shown.ifPresent(
                                it -> mark.accept(OptionalDouble.of(it.question().points())))),
                    button("results.zero", () -> mark.accept(OptionalDouble.of(0))),
                    undo),
                shownWhile(suggesting, row(accept, acceptAll)),
                shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel)),
            "marking");
    answer.setId("results-answer");
    reason.setId("results-reason");
    ScrollPane words =
        wide(new ScrollPane(styled(new VBox(heading, prompt, reason, answer), "answer-words")));
    words.setFitToWidth(true);
    card = styled(new HBox(words, drawing, controls), "answer-card");
    heading.setText(Messages.of("results.choose"));
    controls.setVisible(false);
  }

  Node node() {
    return card;
  }

  void focus() {
    points.requestFocus();
    points.selectAll();
  }

  void showError(String words) {
    errorLabel.setText(words);
  }

  /**
   * Shows a cell's answer. {@code suggestions} is how many answers to its question have a suggested
   * mark.
   */
  void show(Optional<MarksTable.Square> square, long suggestions) {
    acceptAll.setText(Messages.of("results.accept.all", suggestions));
    acceptAll.setVisible(suggestions > 1);
    // Points that are being typed stay while the student works on other questions.
    boolean same = square.map(AnswerCard::content).equals(shown.map(AnswerCard::content));
    shown = square;
    if (same) {
      return;
    }
    suggesting.set(
        square.map(AnswerCard::suggestion).filter(OptionalDouble::isPresent).isPresent());
    controls.setVisible(square.isPresent());
    List.of(prompt, answer, reason, errorLabel).forEach(it -> it.setText(""));
    drawing.getPoints().clear();
    heading.setText(Messages.of("results.choose"));
    square.ifPresent(this::fill);
  }

  private static List<Object> content(MarksTable.Square square) {
    return List.of(
        square.row().student(), square.question(), square.row().entry(square.question()));
  }

  private static OptionalDouble suggestion(MarksTable.Square square) {
    return square
        .row()
        .entry(square.question())
        .map(it -> it.suggestion(square.question()))
        .orElse(OptionalDouble.empty());
  }

  private static String why(ResultEntry entry, Question question) {
    Grade counted = entry.grade(question);
    Grade byKey = entry.byKey();
    String key =
        Messages.of("results.reason", Messages.of("results." + byKey.verdict()), byKey.reason());
    if (counted.equals(byKey)) {
      return key;
    }
    return counted.verdict() == Grade.Verdict.NEEDS_TEACHER
        ? Messages.of("results.waits", counted.reason())
            + (byKey.verdict() == Grade.Verdict.NEEDS_TEACHER
                ? ""
                : " " + Messages.of("results.byKey", key))
        : Messages.of("results.overridden", key);
  }

  private void fill(MarksTable.Square square) {
    Question question = square.question();
    Optional<ResultEntry> entry = square.row().entry(question);
    heading.setText(
        square.row().student().name()
            + "  ·  "
            + square.heading()
            + entry.flatMap(ResultEntry::arrived).map(it -> "  ·  " + WHEN.format(it)).orElse(""));
    prompt.setText(
        question.prompt()
            + entry
                .flatMap(ResultEntry::asked)
                .map(it -> it.question().prompt())
                .filter(it -> !it.equals(question.prompt()))
                .map(it -> "\n" + Messages.of("results.asked", it))
                .orElse(""));
    answer.setText(
        entry
            .map(it -> it.inWords(question))
            .filter(it -> !it.isEmpty())
            .orElse(Messages.of("results.unanswered")));
    boolean byHand = entry.map(ResultEntry::mark).isPresent();
    entry.ifPresent(it -> reason.setText(why(it, question)));
    suggestion(square)
        .ifPresent(
            it ->
                accept.setText(
                    question.points() == 0
                        ? Messages.of("results.accept.none")
                        : Messages.of("results.accept", MarkTable.figure(it))));
    entry.ifPresent(it -> draw(it.answer()));
    points.setText(
        square
            .row()
            .grade(question)
            .filter(it -> it.verdict() != Grade.Verdict.NEEDS_TEACHER)
            .map(it -> MarkTable.figure(it.points()))
            .orElse(""));
    outOf.setText(Messages.of("results.outOf", MarkTable.figure(question.points())));
    undo.setDisable(!byHand);
  }

  private void markAsTyped() {
    OptionalDouble typed = Numerals.read(points.getText());
    if (typed.isPresent()) {
      mark.accept(typed);
    } else {
      showError(Messages.of("results.notPoints"));
    }
  }

  private void draw(Answer given) {
    if (given.heights().size() > 1) {
      double top = Collections.max(given.heights());
      double relief = Math.max(1, top - Collections.min(given.heights()));
      for (int i = 0; i < given.heights().size(); i++) {
        drawing
            .getPoints()
            .addAll(
                DRAWING_WIDTH * i / (given.heights().size() - 1),
                DRAWING_HEIGHT * (top - given.heights().get(i)) / relief);
      }
    } else if (given.places().size() > 2) {
      var frame = new LocalFrame(given.places().get(0));
      List<MapPoint> corners =
          Stream.concat(given.places().stream(), Stream.of(frame.origin()))
              .map(frame::toMap)
              .toList();
      DoubleSummaryStatistics easts =
          corners.stream().mapToDouble(MapPoint::east).summaryStatistics();
      DoubleSummaryStatistics norths =
          corners.stream().mapToDouble(MapPoint::north).summaryStatistics();
      double scale =
          Math.min(
              DRAWING_WIDTH / (1 + easts.getMax() - easts.getMin()),
              DRAWING_HEIGHT / (1 + norths.getMax() - norths.getMin()));
      corners.forEach(it -> drawing.getPoints().addAll(scale * it.east(), -scale * it.north()));
    }
  }
}
