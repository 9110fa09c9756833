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
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Texts;

/** Names the open conversation, says who reads it, and leads to the others. */
final class ConversationBar {
  private static final int MOST_CHIPS = 3;
  private static final int LONGEST_ITEM = 40;

  private final Desk desk;
  private final Starters starters;
  private final MenuButton picker = Menus.button("chat-conversation", this::items);
  private final Label readers = wide(label("", "hint"));
  private final Hyperlink join;
  private final Hyperlink leave;
  private final HBox chips = styled(new HBox(), "chips");
  private final VBox node = styled(new VBox(), "conversation-bar");
  private Map<Audience, Long> unread = Map.of();

  ConversationBar(Desk desk, Starters starters, Node options) {
    this.desk = desk;
    this.starters = starters;
    join = Bubbles.link("chat.join", () -> desk.join(desk.open().room()));
    leave = Bubbles.link("chat.leave", desk::leave);
    picker.setMinWidth(0);
    picker.setAccessibleHelp(Words.of("chat.conversation"));
    HBox about = styled(row(readers, join, leave), "readers");
    List.of(join, leave, chips).forEach(it -> it.managedProperty().bind(it.visibleProperty()));
    node.getChildren().addAll(new HBox(picker, spring(), options), about, chips);
  }

  Node node() {
    return node;
  }

  void refresh() {
    Audience open = desk.open();
    picker.setText(Phrases.title(open, desk.me()));
    readers.setText(readers(open));
    join.setVisible(open.namesRoom() && !desk.isIn(open));
    leave.setVisible(open.namesRoom() && desk.isIn(open));
    Map<Audience, Long> elsewhere = desk.inbox.unreadCounts();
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

  private String readers(Audience open) {
    if (open.namesPeople()) {
      List<Party> others = open.peopleBut(Party.of(desk.me()));
      boolean away = others.size() == 1 && desk.isAway(others.get(0).id());
      return Words.of(away ? "chat.readers.away" : "chat.readers.private", open.people().size());
    }
    int count = Phrases.present(desk).size();
    return open.namesRoom()
        ? Words.of("chat.readers.room", count)
        : Words.of("chat.readers.all", count, desk.chat.board().away().size());
  }

  private Button chip(Audience conversation) {
    String title = Phrases.title(conversation, desk.me());
    long count = unread.getOrDefault(conversation, 0L);
    Button chip = styled(new Button(title, label(Long.toString(count), "count")), "chip");
    chip.setMnemonicParsing(false);
    chip.setAccessibleText(Words.of("chat.unread", title, count));
    chip.setOnAction(pressed -> desk.turnTo(conversation));
    return chip;
  }

  private List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    desk.conversations().forEach(conversation -> items.add(item(conversation)));
    items.add(new SeparatorMenuItem());
    items.add(
        Menus.item(
            Words.of("chat.people"), MaterialDesignA.ACCOUNT_PLUS_OUTLINE, starters::choosePeople));
    items.add(Menus.item(Words.of("chat.room"), MaterialDesignP.PLUS, starters::nameRoom));
    return items;
  }

  private MenuItem item(Audience conversation) {
    String title = Phrases.title(conversation, desk.me());
    if (Texts.length(title) > LONGEST_ITEM) {
      int end = title.offsetByCodePoints(title.length(), -LONGEST_ITEM / 2);
      title =
          title.substring(0, title.offsetByCodePoints(0, LONGEST_ITEM / 2))
              + "…"
              + title.substring(end);
    }
    if (!desk.areAllHere(conversation)) {
      title = Words.of("chat.over", title);
    }
    Long count = unread.get(conversation);
    return Menus.item(
        count == null ? title : Words.of("chat.unread", title, count),
        icon(conversation),
        () -> desk.turnTo(conversation));
  }

  private static Ikon icon(Audience conversation) {
    if (conversation.namesPeople()) {
      return MaterialDesignL.LOCK_OUTLINE;
    }
    return conversation.namesRoom()
        ? MaterialDesignF.FORUM_OUTLINE
        : MaterialDesignA.ACCOUNT_GROUP_OUTLINE;
  }
}
