package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.overlook.core.classroom.quiz.Homework;
import org.overlook.core.classroom.quiz.HomeworkFolder;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.results.HandIn;
import org.overlook.network.session.ClassClient;

/** Asks whose homework to open, every time, since students share logins. */
final class WhoIsWorkingSheet {
  private static final int ROW_PIXELS = 60;
  private static final int MOST_ROWS_IN_SIGHT = 4;

  private final Sheets sheets;
  private final HomeworkFolder folder;
  private final Consumer<Homework> chosen;
  private final TextField name = new TextField();
  private final Label errorLabel = paragraph("", Styles.DANGER);

  WhoIsWorkingSheet(Sheets sheets, HomeworkFolder folder, Consumer<Homework> chosen) {
    this.sheets = sheets;
    this.folder = folder;
    this.chosen = chosen;
  }

  void show() {
    VBox body = styled(new VBox(paragraph(folder.lesson().title(), "hint")), "sheet-body");
    if (!folder.begun().isEmpty()) {
      VBox students = new VBox(6);
      folder.begun().forEach(it -> students.getChildren().add(resumeButton(it)));
      ScrollPane list = new ScrollPane(students);
      list.setFitToWidth(true);
      list.setPrefViewportHeight(ROW_PIXELS * Math.min(MOST_ROWS_IN_SIGHT, folder.begun().size()));
      body.getChildren().add(list);
    }
    body.getChildren()
        .addAll(
            field(folder.begun().isEmpty() ? "lesson.who.name" : "lesson.who.other", name),
            shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel));
    name.setId("lesson-who-name");
    folder.troubles().forEach(it -> body.getChildren().add(paragraph(it, "caution")));
    sheets.show(
        Messages.of("lesson.who"),
        body,
        sheets.cancelButton(),
        button("lesson.who.begin", this::begin, Styles.ACCENT));
  }

  private Button resumeButton(HomeworkFolder.Begun begun) {
    HandIn work = begun.work();
    String title = Messages.of("lesson.who.resume", work.student());
    String detail =
        Messages.of("lesson.who.detail", work.answers().size(), work.changedMillis())
            + (work.lessonTitle().equals(folder.lesson().title())
                ? ""
                : "  ·  " + work.lessonTitle());
    Button button =
        wide(new Button("", new VBox(label(title, Styles.TEXT_BOLD), label(detail, "hint"))));
    button.setAlignment(Pos.CENTER_LEFT);
    button.setAccessibleText(title + ". " + detail);
    button.setOnAction(pressed -> open(folder.resume(begun)));
    return button;
  }

  private void begin() {
    try {
      String student = ClassClient.checkName(name.getText());
      if (folder.hasWorkBy(student)) {
        errorLabel.setText(Messages.of("lesson.who.taken", student));
      } else {
        open(folder.begin(student));
      }
    } catch (IllegalArgumentException unusable) {
      errorLabel.setText(
          name.getText().isBlank() ? Messages.of("lesson.who.blank") : unusable.getMessage());
    }
  }

  private void open(Homework homework) {
    sheets.close();
    chosen.accept(homework);
  }
}
