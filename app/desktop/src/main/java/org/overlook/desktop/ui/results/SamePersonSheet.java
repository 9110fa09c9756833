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
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.results.Marks;
import org.overlook.lesson.results.Pupil;
import org.overlook.lesson.results.Results;

/** Asks which other row is the same student, or parts rows that were joined. */
final class SamePersonSheet {
  /** Shows one row as part of another, or by itself if they are the same. */
  interface Joining {
    void join(Pupil student, Pupil as);
  }

  private SamePersonSheet() {}

  static void show(Sheets sheets, Results results, Pupil student, Joining joining, Runnable back) {
    List<Pupil> others =
        results.marks().rows().stream()
            .map(Marks.Row::student)
            .filter(it -> !it.equals(student))
            .toList();
    ListView<String> list =
        new ListView<>(FXCollections.observableList(others.stream().map(Pupil::name).toList()));
    list.setId("results-same-list");
    list.setAccessibleText(Words.of("results.same.title", student.name()));
    list.setPrefHeight(260);
    VBox body = styled(new VBox(paragraph(Words.of("results.same.text")), list), "sheet-body");
    for (Pupil part : results.samePersonAs(student.id())) {
      if (!part.equals(student)) {
        body.getChildren()
            .add(
                row(
                    wide(label(Words.of("results.same.joined", part.name()))),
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
        Words.of("results.same.title", student.name()), body, button("results.back", back), yes);
  }
}
