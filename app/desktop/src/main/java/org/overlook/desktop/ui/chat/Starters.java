package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Limits;
import org.overlook.network.members.Person;

/** The sheets that begin a conversation without a command. */
final class Starters {
  private final Desk desk;
  private final Typing typing;
  private final Sheets sheets;

  Starters(Desk desk, Typing typing, Sheets sheets) {
    this.desk = desk;
    this.typing = typing;
    this.sheets = sheets;
  }

  void choosePeople() {
    ObservableList<Person> chosen = FXCollections.observableArrayList();
    VBox boxes = styled(new VBox(), "chat-people");
    desk.others().stream()
        .sorted(Comparator.comparing(Person::name, Collator.getInstance()))
        .forEach(person -> boxes.getChildren().add(box(person, chosen)));
    ScrollPane scroll = new ScrollPane(boxes);
    scroll.setFitToWidth(true);
    scroll.setMaxHeight(260);
    Button write =
        button(
            "chat.people.write",
            () -> {
              sheets.close();
              desk.turnTo(desk.privatelyWith(chosen));
            },
            Styles.ACCENT);
    write
        .disableProperty()
        .bind(
            Bindings.isEmpty(chosen).or(Bindings.size(chosen).greaterThanOrEqualTo(Limits.GROUP)));
    String hint =
        desk.others().isEmpty()
            ? Words.of("chat.people.none")
            : Words.of("chat.people.hint", Limits.GROUP - 1);
    VBox body = styled(new VBox(paragraph(hint, "hint"), scroll), "sheet-body");
    sheets.show(
        Words.of("chat.people.title"), withSheet("chat", body), sheets.cancelButton(), write);
    // A box can take the focus only once the ScrollPane has put it in the scene.
    body.applyCss();
    boxes.getChildren().stream()
        .findFirst()
        .ifPresent(first -> Platform.runLater(first::requestFocus));
  }

  void nameRoom() {
    TextField name = new TextField();
    Label hint = paragraph(Words.of("chat.room.hint"), "hint");
    Button make =
        button(
            "chat.room.make",
            () -> typing.join(name.getText()).ifPresentOrElse(hint::setText, sheets::close),
            Styles.ACCENT);
    make.disableProperty().bind(name.textProperty().map(String::isBlank));
    VBox body = styled(new VBox(field("chat.room.name", name), hint), "sheet-body");
    sheets.show(Words.of("chat.room.title"), body, sheets.cancelButton(), make);
  }

  private CheckBox box(Person person, List<Person> chosen) {
    CheckBox box = new CheckBox(Phrases.person(person, desk));
    box.setMnemonicParsing(false);
    box.setOnAction(
        ticked -> {
          if (!chosen.remove(person)) {
            chosen.add(person);
          }
        });
    return box;
  }
}
