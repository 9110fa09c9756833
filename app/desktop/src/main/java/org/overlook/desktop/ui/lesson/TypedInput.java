package org.overlook.desktop.ui.lesson;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.questions.QuestionText;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;

/** Takes a number on one line, or words in a box that grows with them. */
final class TypedInput implements AnswerInput {
  private static final int FEWEST_ROWS = 2;

  /** The box's border and padding, each way. */
  private static final double MARGIN_PIXELS = 30;

  private final Question question;
  private final TextInputControl field;

  /** {@code entered} runs when Enter is pressed in a number's field. */
  TypedInput(Question question, Runnable entered) {
    this.question = question;
    if (question.kind() == Question.Kind.TEXT) {
      field = growingBox();
    } else {
      TextField line = new TextField();
      line.setOnAction(pressed -> entered.run());
      field = line;
    }
    field.setPromptText(QuestionText.placeholder(question));
    field.setAccessibleText(question.prompt());
  }

  @Override
  public Node node() {
    return field;
  }

  @Override
  public Optional<Answer> answer() {
    return Optional.of(StringUtils.left(field.getText().strip(), Answer.LONGEST_TEXT))
        .filter(it -> !it.isEmpty())
        .map(it -> new Answer(question.id(), it, List.of(), List.of()));
  }

  @Override
  public void restore(Answer given) {
    field.setText(given.text());
  }

  /** Text past the limit stays in the box, for its writer to cut down. */
  @Override
  public Optional<String> validationError() {
    return QuestionText.typingError(question, field.getText());
  }

  @Override
  public void show(QuestionState questionState) {
    field.setEditable(!questionState.closed());
  }

  private static TextArea growingBox() {
    TextArea box = Widgets.textArea(FEWEST_ROWS);
    Text measure = new Text();
    box.setMinHeight(Region.USE_PREF_SIZE);
    box.prefHeightProperty()
        .bind(
            Bindings.createDoubleBinding(
                () -> {
                  measure.setFont(box.getFont());
                  measure.setWrappingWidth(
                      box.getWidth() == 0 ? 0 : box.getWidth() - MARGIN_PIXELS);
                  // One line to spare, so that the box has grown before a scroll bar is needed.
                  measure.setText(box.getText() + "\n ");
                  return measure.getLayoutBounds().getHeight() + MARGIN_PIXELS;
                },
                box.textProperty(),
                box.widthProperty(),
                box.fontProperty()));
    return box;
  }
}
