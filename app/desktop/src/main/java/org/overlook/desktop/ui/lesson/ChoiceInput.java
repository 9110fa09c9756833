package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.classroom.quiz.Reveal;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;

/** Picks one of a question's options. After a reveal, each says how many chose it. */
final class ChoiceInput implements AnswerInput {
  private final Question question;
  private final boolean answering;
  private final ToggleGroup group = new ToggleGroup();
  private final VBox node = styled(new VBox(), "options");

  /** {@code answering} is false for the instructor, who sees the options but cannot choose one. */
  ChoiceInput(Question question, boolean answering) {
    this.question = question;
    this.answering = answering;
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass("listed"), !answering);
    for (String option : question.options()) {
      RadioButton button = new RadioButton(option);
      button.setMnemonicParsing(false);
      button.setWrapText(true);
      button.setMinHeight(Region.USE_PREF_SIZE);
      button.setUserData(option);
      button.setToggleGroup(group);
      node.getChildren().add(button);
    }
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public Optional<Answer> answer() {
    return Optional.ofNullable(group.getSelectedToggle())
        .map(
            chosen ->
                new Answer(question.id(), (String) chosen.getUserData(), List.of(), List.of()));
  }

  @Override
  public void restore(Answer given) {
    group.getToggles().forEach(it -> it.setSelected(it.getUserData().equals(given.text())));
  }

  @Override
  public void show(QuestionState questionState) {
    node.setDisable(!answering || questionState.closed());
    List<Integer> votes = questionState.reveal().map(Reveal::votes).orElse(List.of());
    for (int i = 0; i < Math.min(votes.size(), question.options().size()); i++) {
      ((RadioButton) node.getChildren().get(i))
          .setText(Messages.of("lesson.votes", question.options().get(i), votes.get(i)));
    }
  }
}
