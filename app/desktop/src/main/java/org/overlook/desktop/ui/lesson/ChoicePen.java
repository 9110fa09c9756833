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
import org.overlook.core.classroom.quiz.Reveal;
import org.overlook.core.classroom.quiz.Standing;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;

/** Picks one of a question's options. After a reveal, each says how many chose it. */
final class ChoicePen implements Pen {
  private final Question question;
  private final boolean answering;
  private final ToggleGroup group = new ToggleGroup();
  private final VBox node = styled(new VBox(), "options");

  /** An instructor reads the options, and chooses none. */
  ChoicePen(Question question, boolean answering) {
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
  public void show(Standing standing) {
    node.setDisable(!answering || standing.closed());
    List<Integer> votes = standing.reveal().map(Reveal::votes).orElse(List.of());
    for (int i = 0; i < Math.min(votes.size(), question.options().size()); i++) {
      ((RadioButton) node.getChildren().get(i))
          .setText(Words.of("lesson.votes", question.options().get(i), votes.get(i)));
    }
  }
}
