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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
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
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.PlanPair;
import org.overlook.lesson.results.ResultEntry;
import org.overlook.lesson.results.Results;
import org.overlook.lesson.results.SketchPair;
import org.overlook.lesson.results.StudentRecord;
import org.overlook.terrain.geo.Numerals;

/** The selected answer, why it got what it did, and the controls that mark it by hand. */
final class AnswerCard {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.US).withZone(ZoneId.systemDefault());

  private final Label heading = label("", "reading");
  private final Label prompt = paragraph("", "hint");
  private final Label answer = paragraph("");
  private final Label reason = paragraph("");
  private final Label outOf = label("");
  private final Label errorLabel = paragraph("", Styles.DANGER);

  private final VBox words = styled(new VBox(heading, prompt, reason, answer), "answer-words");
  private final StackPane picture = new StackPane();
  private final TextField points = new TextField();
  private final Results results;
  private final ResultsWriter writer;
  private final Toasts toasts;
  private final Runnable onwards;
  private final CommentBox comment;
  private final Button undo;
  private final Button accept;
  private final Button acceptAll;
  private final BooleanProperty suggesting = new SimpleBooleanProperty();
  private final VBox controls;
  private final HBox card;
  private Optional<MarksTable.Square> shown = Optional.empty();

  /** Whether the box holds points that have been typed and not yet given. */
  private boolean isTyped;

  /**
   * The card under a table of results. {@code acceptColumn} takes every suggestion for a question.
   */
  static AnswerCard underTable(
      Results results,
      ResultsWriter writer,
      Toasts toasts,
      Runnable onwards,
      Runnable acceptColumn) {
    var card = new AnswerCard(results, writer, toasts, onwards, acceptColumn);
    ScrollPane scroll = wide(new ScrollPane(card.words));
    scroll.setFitToWidth(true);
    card.card.getChildren().add(0, scroll);
    return card;
  }

  /** A card that is as tall as its answer, in a list whose heading has the question. */
  static AnswerCard inList(Results results, ResultsWriter writer, Toasts toasts, Runnable onwards) {
    var card = new AnswerCard(results, writer, toasts, onwards, () -> {});
    card.words.getChildren().setAll(card.heading, card.answer, card.reason);
    styled(card.card, "in-list").getChildren().add(0, wide(card.words));
    return card;
  }

  /** {@code onwards} goes to the next answer, once this one no longer waits. */
  private AnswerCard(
      Results results,
      ResultsWriter writer,
      Toasts toasts,
      Runnable onwards,
      Runnable acceptColumn) {
    this.results = results;
    this.writer = writer;
    this.toasts = toasts;
    this.onwards = onwards;
    comment = new CommentBox(this::comment, this::leaveComment, this::showError);
    accept =
        button(
            "results.accept",
            () -> shown.map(AnswerCard::suggestion).ifPresent(this::mark),
            Styles.ACCENT);
    acceptAll = button("results.accept.all", acceptColumn);

    undo = button("results.undo", () -> mark(OptionalDouble.empty()), Styles.FLAT);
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
    points.textProperty().addListener((changed, was, now) -> isTyped = true);
    points.focusedProperty().subscribe(focused -> keepTypedPoints());
    points.sceneProperty().subscribe(scene -> keepTypedPoints());
    controls = layOutControls();
    answer.setId("results-answer");
    reason.setId("results-reason");
    picture.setMinWidth(Region.USE_PREF_SIZE);
    card = styled(new HBox(picture, controls), "answer-card");
    heading.setText(Messages.of("results.choose"));
    controls.setVisible(false);
  }

  private VBox layOutControls() {
    Runnable full = () -> shown.ifPresent(it -> mark(OptionalDouble.of(it.question().points())));
    return styled(
        new VBox(
            row(
                label(Messages.of("results.points")),
                points,
                outOf,
                button("results.set", this::markAsTyped)),
            comment.node(),
            row(
                button("results.full", full),
                button("results.zero", () -> mark(OptionalDouble.of(0))),
                undo),
            shownWhile(suggesting, row(accept, acceptAll)),
            shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel)),
        "marking");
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
    if (!same) {
      keepTypedPoints();
    }
    shown = square;
    comment.show(square);
    if (same) {
      return;
    }
    suggesting.set(
        square.map(AnswerCard::suggestion).filter(OptionalDouble::isPresent).isPresent());
    controls.setVisible(square.isPresent());
    List.of(prompt, answer, reason, errorLabel).forEach(it -> it.setText(""));
    picture.getChildren().clear();
    heading.setText(Messages.of("results.choose"));
    square.ifPresent(this::fill);
    isTyped = false;
  }

  private static List<Object> content(MarksTable.Square square) {
    return List.of(
        square.row().student(),
        square.question(),
        square.row().grade(square.question()),
        square.row().entry(square.question()).map(it -> List.of(it.given(), it.byKey())));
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
        byKey.equals(Grade.NOT_MARKED)
            ? Messages.of("results.noKey")
            : Messages.of(
                "results.reason", Messages.of("results." + byKey.verdict()), byKey.reason());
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
            + (square.heading().isEmpty() ? "" : "  ·  " + square.heading())
            + (entry.filter(ResultEntry::wasMadeUp).isPresent()
                ? "  ·  " + Messages.of("results.card.madeUp")
                : "")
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
    entry.ifPresent(it -> draw(it, question));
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

  /** Gives points that were typed without Enter, as the teacher moves on. */
  private void keepTypedPoints() {
    OptionalDouble typed = Numerals.read(points.getText());
    if (isTyped && typed.isPresent()) {
      isTyped = false;
      shown.ifPresent(
          square ->
              writer.run(
                  () -> results.mark(square.row(), square.question(), typed),
                  () -> {},
                  error ->
                      toasts.show(
                          Messages.of(
                              "results.points.failed", square.row().student().name(), error))));
    }
  }

  private void leaveComment() {
    if (shown.filter(it -> it.row().waits(it.question())).isPresent()) {
      focus();
    } else {
      onwards.run();
    }
  }

  private void mark(OptionalDouble given) {
    isTyped = false;
    shown.ifPresent(
        square ->
            writer.run(
                () -> results.mark(square.row(), square.question(), given),
                square.row().waits(square.question()) ? onwards : () -> {},
                this::showError));
  }

  /** An error is a toast, since the card may show another answer by then. */
  private void comment(MarksTable.Square square, String text) {
    StudentRecord student = square.row().student();
    writer.run(
        () -> results.comment(student.id(), square.question(), text),
        () -> {},
        error -> {
          comment.failed(square);
          toasts.show(Messages.of("results.comment.failed", student.name(), error));
        });
  }

  private void markAsTyped() {
    OptionalDouble typed = Numerals.read(points.getText());
    if (typed.isPresent()) {
      mark(typed);
    } else {
      showError(Messages.of("results.notPoints"));
    }
  }

  private void draw(ResultEntry entry, Question question) {
    Optional<Truth> truth = results.truth(question);
    if (entry.answer().heights().size() > 1) {
      picture.getChildren().add(SketchView.of(SketchPair.of(entry.answer(), truth)));
    } else if (entry.answer().places().size() > 1) {
      picture.getChildren().add(SketchView.of(PlanPair.of(entry, truth)));
    }
  }
}
