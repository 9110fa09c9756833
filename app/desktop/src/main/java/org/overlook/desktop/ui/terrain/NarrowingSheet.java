package org.overlook.desktop.ui.terrain;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.terrain.download.AreaText;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.format.TerrainFileException;

/** Asks for the part of a file to read, where the whole cannot be: one of its grids, or an area. */
record NarrowingSheet(Sheets sheets, ReadOptions options, Consumer<ReadOptions> readAgain) {
  private static final int LIST_PIXELS = 180;

  /** Asks for a grid or an area if that would cure the error, and returns whether it asked. */
  boolean ask(Throwable failure) {
    if (failure instanceof TerrainFileException refused && !refused.choices().isEmpty()) {
      askForGrid(refused.choices());
      return true;
    } else if (failure instanceof TerrainFileException refused && refused.needsArea()) {
      askForArea(String.valueOf(refused.getMessage()));
      return true;
    }
    return false;
  }

  private void askForGrid(List<String> names) {
    ListView<String> list = new ListView<>(FXCollections.observableArrayList(names));

    list.setPrefHeight(LIST_PIXELS);
    Button open =
        button(
            "open.pick.yes",
            () -> read(options.withPick(list.getSelectionModel().getSelectedItem())),
            Styles.ACCENT);
    open.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    sheets.show(
        Messages.of("open.pick"),
        styled(new VBox(field("open.pick.text", list)), "sheet-body", "wide"),
        sheets.cancelButton(),
        open);
  }

  private void askForArea(String reason) {
    List<TextField> edges = Stream.generate(TextField::new).limit(4).toList();
    List<String> sides = List.of("west", "south", "east", "north");
    HBox fields = row();
    for (int i = 0; i < edges.size(); i++) {

      edges.get(i).setPrefColumnCount(6);
      fields.getChildren().add(field("open.area." + sides.get(i), edges.get(i)));
    }
    Label errorLabel = paragraph("", Styles.DANGER);
    Runnable open =
        () -> {
          try {
            read(options.withArea(AreaText.of(edges.stream().map(TextField::getText).toList())));
          } catch (IllegalArgumentException noBox) {
            errorLabel.setText(Messages.of("open.area.wrong"));
          }
        };
    sheets.show(
        Messages.of("open.area"),
        styled(
            new VBox(
                paragraph(reason),
                fields,
                paragraph(Messages.of("open.area.hint"), "hint"),
                shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel)),
            "sheet-body"),
        sheets.cancelButton(),
        button("open.area.yes", open, Styles.ACCENT));
  }

  private void read(ReadOptions narrowed) {
    sheets.close();
    readAgain.accept(narrowed);
  }
}
