package org.overlook.desktop.ui.results;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.Results;
import org.overlook.lesson.results.StudentRecord;

/** Asks which other row is the same student, or separates rows that were joined. */
final class SamePersonSheet {
  /**
   * Merges one student's row into another's. Passing the same student twice separates the row
   * again.
   */
  interface Joining {
    void join(StudentRecord student, StudentRecord as);
  }

  private SamePersonSheet() {}

  static void show(
      Sheets sheets, Results results, StudentRecord student, Joining joining, Runnable back) {
    List<StudentRecord> others =
        results.markTable().rows().stream()
            .map(MarkTable.Row::student)
            .filter(it -> !it.equals(student))
            .toList();
    ListView<String> list =
        new ListView<>(
            FXCollections.observableList(others.stream().map(StudentRecord::name).toList()));
    list.setId("results-same-list");
    list.setAccessibleText(Messages.of("results.same.title", student.name()));
    list.setPrefHeight(260);
    VBox body = styled(new VBox(paragraph(Messages.of("results.same.text")), list), "sheet-body");
    for (StudentRecord part : results.samePersonAs(student.id())) {
      if (!part.equals(student)) {
        body.getChildren()
            .add(
                row(
                    wide(label(Messages.of("results.same.joined", part.name()))),
                    button("results.same.part", () -> joining.join(part, part))));
      }
    }
    Button yes =
        button(
            "results.same.yes",
            () -> joining.join(student, others.get(list.getSelectionModel().getSelectedIndex())),
            Styles.ACCENT);
    yes.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    sheets.show(
        Messages.of("results.same.title", student.name()), body, button("results.back", back), yes);
  }
}
