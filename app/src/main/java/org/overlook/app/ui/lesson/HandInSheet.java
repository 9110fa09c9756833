package org.overlook.app.ui.lesson;

import static org.overlook.app.ui.kit.Widgets.button;
import static org.overlook.app.ui.kit.Widgets.field;
import static org.overlook.app.ui.kit.Widgets.paragraph;
import static org.overlook.app.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.overlook.app.quiz.Homework;
import org.overlook.app.ui.kit.Chooser;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Words;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.report.HandIn;

/** Signs a student's homework, and saves it as the one file to hand in. */
final class HandInSheet {
  private HandInSheet() {}

  static void show(Shell shell, Homework homework, Lesson lesson) {
    TextField name = new TextField(homework.work().student());
    int answered =
        (int)
            lesson.questions().stream()
                .filter(it -> homework.work().answerTo(it.id()).isPresent())
                .count();
    Runnable save =
        () -> {
          homework.sign(name.getText().strip());
          HandIn work = homework.work();
          new Chooser(shell, "lesson.hand.title")
              .write(
                  work.student() + " " + lesson.title(),
                  HandIn.EXTENSION,
                  (file, progress) -> work.save(file),
                  saved ->
                      shell
                          .sheets()
                          .tell(Words.of("lesson.hand.done"), Words.of("lesson.hand.send", saved)));
        };
    Button yes = button("lesson.hand.save", save, Styles.ACCENT);
    yes.disableProperty().bind(name.textProperty().map(String::isBlank));
    shell
        .sheets()
        .show(
            Words.of("lesson.hand.title"),
            styled(
                new VBox(
                    paragraph(Words.of("lesson.hand.count", answered, lesson.questions().size())),
                    field("lesson.hand.name", name)),
                "sheet-body"),
            shell.sheets().cancelButton(),
            yes);
  }
}
