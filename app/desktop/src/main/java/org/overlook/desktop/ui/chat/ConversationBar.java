package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.core.chat.ChatText;
import org.overlook.core.chat.ChatViewModel;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatSanitiser;

/** Names the open conversation, says who reads it, and leads to the others. */
final class ConversationBar {
  private static final int MOST_CHIPS = 3;
  private static final int LONGEST_ITEM = 40;

  private final ChatViewModel chatViewModel;
  private final NewConversationSheets newConversationSheets;
  private final MenuButton picker = ChatMenus.button("chat-conversation", this::items);
  private final Label readers = wide(label("", "hint"));
  private final Hyperlink join;
  private final Hyperlink leave;
  private final HBox chips = styled(new HBox(), "chips");
  private final VBox node = styled(new VBox(), "conversation-bar");
  private Map<ChatAudience, Long> unread = Map.of();

  ConversationBar(
      ChatViewModel chatViewModel, NewConversationSheets newConversationSheets, Node options) {
    this.chatViewModel = chatViewModel;
    this.newConversationSheets = newConversationSheets;
    join = MessageBubbles.link("chat.join", () -> chatViewModel.join(chatViewModel.open().room()));
    leave = MessageBubbles.link("chat.leave", chatViewModel::leave);
    picker.setMinWidth(0);
    picker.setAccessibleHelp(Messages.of("chat.conversation"));
    HBox about = styled(row(readers, join, leave), "readers");
    List.of(join, leave, chips).forEach(it -> it.managedProperty().bind(it.visibleProperty()));
    node.getChildren().addAll(new HBox(picker, spring(), options), about, chips);
  }

  Node node() {
    return node;
  }

  void refresh() {
    ChatAudience open = chatViewModel.open();
    picker.setText(ChatText.title(open, chatViewModel.me()));
    readers.setText(ChatText.readers(chatViewModel));
    join.setVisible(open.namesRoom() && !chatViewModel.isIn(open));
    leave.setVisible(open.namesRoom() && chatViewModel.isIn(open));
    Map<ChatAudience, Long> elsewhere = chatViewModel.inbox().unreadCounts();
    elsewhere.remove(open);
    if (!elsewhere.equals(unread)) {
      unread = elsewhere;
      chips
          .getChildren()
          .setAll(
              unread.keySet().stream()
                  .sorted(Comparator.comparing(it -> !it.namesPeople()))
                  .limit(MOST_CHIPS)
                  .map(this::chip)
                  .toList());
    }
    chips.setVisible(!unread.isEmpty());
  }

  private Button chip(ChatAudience conversation) {
    String title = ChatText.title(conversation, chatViewModel.me());
    long count = unread.getOrDefault(conversation, 0L);
    Button chip = styled(new Button(title, label(Long.toString(count), "count")), "chip");
    chip.setMnemonicParsing(false);
    chip.setAccessibleText(Messages.of("chat.unread", title, count));
    chip.setOnAction(pressed -> chatViewModel.turnTo(conversation));
    return chip;
  }

  private List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    chatViewModel.conversations().forEach(conversation -> items.add(item(conversation)));
    items.add(new SeparatorMenuItem());
    items.add(
        ChatMenus.item(
            Messages.of("chat.people"),
            MaterialDesignA.ACCOUNT_PLUS_OUTLINE,
            newConversationSheets::choosePeople));
    items.add(
        ChatMenus.item(
            Messages.of("chat.room"), MaterialDesignP.PLUS, newConversationSheets::nameRoom));
    return items;
  }

  private MenuItem item(ChatAudience conversation) {
    String title = ChatText.title(conversation, chatViewModel.me());
    if (ChatSanitiser.length(title) > LONGEST_ITEM) {
      int end = title.offsetByCodePoints(title.length(), -LONGEST_ITEM / 2);
      title =
          title.substring(0, title.offsetByCodePoints(0, LONGEST_ITEM / 2))
              + "…"
              + title.substring(end);
    }
    if (!chatViewModel.areAllHere(conversation)) {
      title = Messages.of("chat.over", title);
    }
    Long count = unread.get(conversation);
    return ChatMenus.item(
        count == null ? title : Messages.of("chat.unread", title, count),
        icon(conversation),
        () -> chatViewModel.turnTo(conversation));
  }

  private static Ikon icon(ChatAudience conversation) {
    if (conversation.namesPeople()) {
      return MaterialDesignL.LOCK_OUTLINE;
    }
    return conversation.namesRoom()
        ? MaterialDesignF.FORUM_OUTLINE
        : MaterialDesignA.ACCOUNT_GROUP_OUTLINE;
  }
}
