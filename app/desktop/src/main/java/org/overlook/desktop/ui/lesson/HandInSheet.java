package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.HandIn;

/** Signs a student's homework, and saves it as the one file to hand in. */
final class HandInSheet {
  private HandInSheet() {}

  static void show(Sheets sheets, FileDialogs fileDialogs, Homework homework, Lesson lesson) {
    TextField name = new TextField(homework.work().student());
    List<String> empty = emptyQuestions(homework, lesson);
    Runnable save =
        () -> {
          homework.sign(name.getText().strip());
          HandIn work = homework.work();
          fileDialogs
              .titled("lesson.hand.title")
              .write(
                  work.student() + " " + lesson.title(),
                  HandIn.EXTENSION,
                  (file, progress) -> work.save(file),
                  saved ->
                      sheets.tell(
                          Messages.of("lesson.hand.done"), Messages.of("lesson.hand.send", saved)));
        };
    Button yes = button("lesson.hand.save", save, Styles.ACCENT);
    yes.disableProperty().bind(name.textProperty().map(String::isBlank));
    int all = lesson.questions().size();
    VBox body =
        styled(
            new VBox(paragraph(Messages.of("lesson.hand.count", all - empty.size(), all))),
            "sheet-body");
    if (!empty.isEmpty()) {
      ScrollPane list = new ScrollPane(paragraph(String.join("\n", empty)));
      list.setId("lesson-hand-empty");
      list.setFitToWidth(true);
      list.setPrefViewportHeight(Math.min(200, 22 * empty.size()));
      body.getChildren().addAll(label(Messages.of("lesson.hand.empty"), Styles.TEXT_BOLD), list);
    }
    body.getChildren().add(field("lesson.hand.name", name));
    sheets.show(
        Messages.of("lesson.hand.title"), body, button("lesson.hand.back", sheets::close), yes);
  }

  /**
   * A line for each unanswered question, with its stop. Choosing an option that has since been
   * removed counts as no answer.
   */
  private static List<String> emptyQuestions(Homework homework, Lesson lesson) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < lesson.stops().size(); i++) {
      for (Question question : lesson.stops().get(i).questions()) {
        if (homework
            .questionState(question.id())
            .given()
            .filter(it -> question.options().isEmpty() || question.options().contains(it.text()))
            .isEmpty()) {
          lines.add(
              Messages.of(
                  "lesson.hand.question",
                  i + 1,
                  StringUtils.abbreviate(StringUtils.normalizeSpace(question.prompt()), "…", 44)));
        }
      }
    }
    return lines;
  }
}
