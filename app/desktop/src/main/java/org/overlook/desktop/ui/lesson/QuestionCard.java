package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.Reveal;
import org.overlook.core.questions.QuestionText;
import org.overlook.core.session.LessonRun;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Question;

/** One question: its prompt, the controls to answer or reveal it, and the result. */
final class QuestionCard extends VBox {
  private final Question question;
  private final Quiz quiz;
  private final AnswerInput answerInput;
  private final Button act;
  private final Label status = wide(paragraph("", "hint"));
  private final VBox outcome = styled(new VBox(), "outcome");
  private final Label errorLabel = paragraph("", "objection");
  private final Label paceNote = paragraph("", "hint");
  private final WaitingNames waiting = new WaitingNames();
  private final Sheets sheets;
  private boolean mayCheck;
  private Optional<QuestionState> shown = Optional.empty();
  private int students;

  /**
   * The input's answer ({@code entered}) and the quiz's ({@code known}) when last synchronised, to
   * tell which has changed since.
   */
  private Optional<Answer> entered = Optional.empty();

  private Optional<Answer> known = Optional.empty();

  QuestionCard(
      Question question,
      Quiz quiz,
      Viewport viewport,
      LessonSite site,
      Preferences preferences,
      Sheets sheets) {
    this.question = question;
    this.quiz = quiz;
    this.sheets = sheets;
    answerInput =
        switch (question.kind()) {
          case CHOICE -> new ChoiceInput(question, !isTeaching());
          case DIRECTION, ATTITUDE -> new AngleInput(question, viewport, site, this::act);
          case NUMBER, TEXT -> new TypedInput(question, this::act);
          case PIN, AREA, TRACE -> new GroundInput(question, viewport, site);
          case PROFILE ->
              question.line().size() < 2
                  ? new TypedInput(question, this::act)
                  : new SketchInput(question, viewport, site, preferences);
        };
    act =
        button(
            isTeaching() ? "lesson.act.TEACHING" : "lesson.act.PRACTICE",
            this::pressed,
            Styles.ACCENT,
            Styles.SMALL);

    status.setId("lesson-status");
    styled(this, "question").setId("question-" + question.id().replaceAll("\\W", "-"));
    getChildren().add(paragraph(question.prompt(), Styles.TEXT_BOLD));
    if (!isTeaching() || question.kind() == Question.Kind.CHOICE) {
      getChildren().add(answerInput.node());
    }
    getChildren()
        .addAll(
            shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel),
            shownWhile(paceNote.textProperty().isNotEmpty(), paceNote),
            row(status, act),
            waiting,
            shownWhile(Bindings.isNotEmpty(outcome.getChildren()), outcome));
  }

  /** Updates what the card has as part of a class's lesson. Call it before {@link #refresh}. */
  void showPace(LessonRun run) {
    run.classPace().ifPresent(pace -> waiting.show(pace.yetToAnswer(question.id())));
    run.studentPace()
        .ifPresent(
            pace -> {
              mayCheck = pace.mayCheck(question.id());
              String missed = pace.isMakeUp(question.id()) ? Messages.of("pace.missed") : "";
              paceNote.setText(
                  (missed + " " + (mayCheck ? Messages.of("pace.check.hint") : "")).strip());
            });
  }

  /**
   * Updates the card from the quiz. {@code inClass} is the number of students.
   *
   * @return whether there is news to see: the reveal or, for the teacher, the first answer
   */
  boolean refresh(int inClass) {
    students = inClass;
    submitChanges();
    QuestionState now = quiz.questionState(question.id());
    if (!now.given().equals(known)) {
      known = now.given();
      answerInput.restore(known.orElse(Answer.blank(question.id())));
      entered = answerInput.answer();
    }
    if (!now.reveal().equals(shown.flatMap(QuestionState::reveal))) {
      outcome.getChildren().clear();
      now.reveal().ifPresent(this::describe);
    }
    boolean news =
        shown
            .filter(
                before ->
                    (before.reveal().isEmpty() && now.reveal().isPresent())
                        || (isTeaching() && before.answered() == 0 && now.answered() > 0))
            .isPresent();
    shown = Optional.of(now);
    answerInput.show(now);
    errorLabel.setText(
        now.closed() || entered.isEmpty() ? "" : answerInput.validationError().orElse(""));
    boolean checking = quiz.kind() == Quiz.Kind.PRACTICE;
    act.setDisable(
        mayCheck
            ? entered.isEmpty() || !errorLabel.getText().isEmpty()
            : checking && (entered.isEmpty() || now.kept()));
    act.setVisible((checking || mayCheck || isTeaching()) && !now.closed());
    act.setManaged(act.isVisible());
    status.setText(
        isTeaching()
            ? Messages.of("lesson.count", now.answered(), Math.max(students, now.answered()))
            : QuestionText.status(question, quiz, now, entered.isPresent()));
    return news;
  }

  void putAway() {
    submitChanges();
    answerInput.putAway();
  }

  /** Passes the answer to the quiz, if it has changed since the last call. */
  private void submitChanges() {
    Optional<Answer> now = answerInput.answer();
    if (!now.equals(entered)) {
      entered = now;
      known = now;
      quiz.answer(now.orElse(Answer.blank(question.id())));
    }
  }

  /** In a class a check is final, so only the button asks for one, and never Enter in a box. */
  private void pressed() {
    act();
    if (mayCheck) {
      quiz.reveal(question.id());
    }
  }

  private void act() {
    submitChanges();
    if (isTeaching()) {
      RevealPrompt.reveal(quiz, question.id(), students, sheets);
    } else if (quiz.kind() == Quiz.Kind.PRACTICE && answerInput.validationError().isEmpty()) {
      quiz.reveal(question.id());
    }
  }

  private void describe(Reveal reveal) {
    for (QuestionText.Paragraph each : QuestionText.outcome(reveal)) {
      outcome
          .getChildren()
          .add(
              switch (each.style()) {
                case "answer" -> paragraph(each.text(), Styles.TEXT_BOLD);
                case "explanation" -> paragraph(each.text());
                case "tally" -> paragraph(each.text(), "hint");
                default -> paragraph(each.text(), "verdict", each.style());
              });
    }
  }

  private boolean isTeaching() {
    return quiz.kind() == Quiz.Kind.TEACHING;
  }
}
