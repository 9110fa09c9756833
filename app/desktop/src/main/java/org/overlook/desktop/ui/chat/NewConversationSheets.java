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
import org.overlook.core.chat.ChatCommands;
import org.overlook.core.chat.ChatText;
import org.overlook.core.chat.ChatViewModel;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.network.chat.ChatLimits;
import org.overlook.network.members.MemberInfo;

/** The sheets that begin a conversation without a command. */
final class NewConversationSheets {
  private final ChatViewModel chatViewModel;
  private final ChatCommands chatCommands;
  private final Sheets sheets;

  NewConversationSheets(ChatViewModel chatViewModel, ChatCommands chatCommands, Sheets sheets) {
    this.chatViewModel = chatViewModel;
    this.chatCommands = chatCommands;
    this.sheets = sheets;
  }

  void choosePeople() {
    ObservableList<MemberInfo> chosen = FXCollections.observableArrayList();
    VBox boxes = styled(new VBox(), "chat-people");
    chatViewModel.others().stream()
        .sorted(Comparator.comparing(MemberInfo::name, Collator.getInstance()))
        .forEach(memberInfo -> boxes.getChildren().add(box(memberInfo, chosen)));
    ScrollPane scroll = new ScrollPane(boxes);
    scroll.setFitToWidth(true);
    scroll.setMaxHeight(260);
    Button write =
        button(
            "chat.people.write",
            () -> {
              sheets.close();
              chatViewModel.turnTo(chatViewModel.privatelyWith(chosen));
            },
            Styles.ACCENT);
    write
        .disableProperty()
        .bind(
            Bindings.isEmpty(chosen)
                .or(Bindings.size(chosen).greaterThanOrEqualTo(ChatLimits.GROUP)));
    String hint =
        chatViewModel.others().isEmpty()
            ? Messages.of("chat.people.none")
            : Messages.of("chat.people.hint", ChatLimits.GROUP - 1);
    VBox body = styled(new VBox(paragraph(hint, "hint"), scroll), "sheet-body");
    sheets.show(
        Messages.of("chat.people.title"), withSheet("chat", body), sheets.cancelButton(), write);
    // A box can take the focus only once the ScrollPane has put it in the scene.
    body.applyCss();
    boxes.getChildren().stream()
        .findFirst()
        .ifPresent(first -> Platform.runLater(first::requestFocus));
  }

  void nameRoom() {
    TextField name = new TextField();
    Label hint = paragraph(Messages.of("chat.room.hint"), "hint");
    Button make =
        button(
            "chat.room.make",
            () -> chatCommands.join(name.getText()).ifPresentOrElse(hint::setText, sheets::close),
            Styles.ACCENT);
    make.disableProperty().bind(name.textProperty().map(String::isBlank));
    VBox body = styled(new VBox(field("chat.room.name", name), hint), "sheet-body");
    sheets.show(Messages.of("chat.room.title"), body, sheets.cancelButton(), make);
  }

  private CheckBox box(MemberInfo memberInfo, List<MemberInfo> chosen) {
    CheckBox box = new CheckBox(ChatText.person(memberInfo, chatViewModel));
    box.setMnemonicParsing(false);
    box.setOnAction(
        ticked -> {
          if (!chosen.remove(memberInfo)) {
            chosen.add(memberInfo);
          }
        });
    return box;
  }
}
