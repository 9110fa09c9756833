package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.overlook.core.chat.ChatEntry;
import org.overlook.core.chat.ChatViewModel;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.chat.ChatAudience;

/** Shows the open conversation, scrolled to its end unless the reader has scrolled back. */
final class MessageList {
  private static final int PAGE = 60;

  private final ChatViewModel chatViewModel;
  private final MessageBubbles bubbles;
  private final VBox list = styled(new VBox(), "messages");
  private final ScrollPane scroll = new ScrollPane();
  private final Hyperlink earlier = MessageBubbles.link("chat.earlier", this::showEarlier);
  private final Button latest =
      button("chat.latest", MaterialDesignA.ARROW_DOWN, this::toEnd, Styles.SMALL, Styles.ROUNDED);
  private final Label nothing = paragraph(Messages.of("chat.nothing"), "hint", "nothing");
  private final StackPane node = styled(new StackPane(scroll, nothing, latest), "log");
  private List<ChatEntry> drawn = List.of();
  private ChatAudience shown = ChatAudience.EVERYONE;
  private int skipped;
  private double settledHeight;
  private boolean atEnd = true;

  MessageList(ChatViewModel chatViewModel, MessageBubbles bubbles) {
    this.chatViewModel = chatViewModel;
    this.bubbles = bubbles;
    VBox content =
        styled(new VBox(shownWhile(earlier.disableProperty().not(), earlier), list), "content");
    scroll.setContent(content);
    scroll.setId("chat-messages");
    scroll.setAccessibleText(Messages.of("chat.messages"));
    scroll.setFocusTraversable(true);
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setVvalue(1);
    // A ScrollPane holds its content still as that grows, which moves it off its end.
    scroll.vvalueProperty().addListener((changed, was, now) -> scrolled(content));
    content.heightProperty().addListener((changed, was, now) -> keepToEnd());
    scroll.viewportBoundsProperty().addListener((changed, was, now) -> keepToEnd());
    nothing.setMouseTransparent(true);
    latest.setFocusTraversable(false);
    StackPane.setAlignment(latest, Pos.BOTTOM_CENTER);
    StackPane.setMargin(latest, new Insets(8));
    VBox.setVgrow(node, Priority.ALWAYS);
  }

  Node node() {
    return node;
  }

  boolean isAtEnd() {
    return atEnd;
  }

  void toEnd() {
    atEnd = true;
    keepToEnd();
  }

  /** Scrolls by most of a screen: -1 is up, and 1 down. */
  void page(int direction) {
    double seen = scroll.getViewportBounds().getHeight();
    double hidden = Math.max(1, scroll.getContent().getLayoutBounds().getHeight() - seen);
    scroll.setVvalue(
        Math.max(0, Math.min(1, scroll.getVvalue() + direction * 0.8 * seen / hidden)));
  }

  void refresh() {
    if (!chatViewModel.open().equals(shown)) {
      shown = chatViewModel.open();
      toEnd();
    }
    int messages = chatViewModel.inbox().in(shown).size();
    if (atEnd) {
      skipped = Math.max(0, messages - PAGE);
    }
    draw(chatViewModel.entries(Math.max(0, messages - skipped)));
    earlier.setDisable(skipped == 0);
    nothing.setVisible(drawn.isEmpty());
    latest.setVisible(!atEnd);
  }

  /** Keeps the nodes of entries that stay, so that a link does not lose the focus. */
  private void draw(List<ChatEntry> entries) {
    if (entries.equals(drawn)) {
      return;
    }
    List<Node> nodes = list.getChildren();
    List<ChatEntry> kept = new ArrayList<>(drawn);
    Set<ChatEntry> wanted = new HashSet<>(entries);
    for (int i = 0; i < entries.size(); i++) {
      while (i < kept.size() && !wanted.contains(kept.get(i))) {
        kept.remove(i);
        nodes.remove(i);
      }
      if (i == kept.size() || !kept.get(i).equals(entries.get(i))) {
        kept.add(i, entries.get(i));
        nodes.add(i, new Measured(bubbles.draw(entries.get(i))));
      }
    }
    nodes.subList(entries.size(), nodes.size()).clear();
    drawn = entries;
  }

  private void showEarlier() {
    atEnd = false;
    skipped = Math.max(0, skipped - PAGE);
    double before = scroll.getContent().getLayoutBounds().getHeight();
    refresh();
    scroll.applyCss();
    scroll.layout();
    double after = scroll.getContent().getLayoutBounds().getHeight();
    scroll.setVvalue(
        (after - before) / Math.max(1, after - scroll.getViewportBounds().getHeight()));
  }

  private void scrolled(Region content) {
    double hidden = content.getHeight() - scroll.getViewportBounds().getHeight();
    if (content.getHeight() == settledHeight) {
      atEnd = hidden * (1 - scroll.getVvalue()) < 4;
    }
  }

  private void keepToEnd() {
    settledHeight = ((Region) scroll.getContent()).getHeight();
    if (atEnd) {
      scroll.setVvalue(1);
    }
  }

  /**
   * Caches an entry's height. Otherwise each new message would wrap the text of all the others
   * again.
   */
  private static final class Measured extends StackPane {
    private double forWidth = Double.NaN;
    private double height;

    Measured(Node entry) {
      super(entry);
      setMinHeight(USE_PREF_SIZE);
    }

    @Override
    public void requestLayout() {
      forWidth = Double.NaN;
      super.requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
      if (width != forWidth) {
        height = super.computePrefHeight(width);
        forWidth = width;
      }
      return height;
    }
  }
}
