package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Draft;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Post;
import org.overlook.network.members.Person;

/** Draws the entries of a conversation. */
final class Bubbles {
  private static final int INKS = 6;

  private final Desk desk;
  private final Optional<Lookout> lookout;
  private final Consumer<String> edit;
  private final DateTimeFormatter time =
      DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  /** The consumer puts a message back where it was typed. */
  Bubbles(Desk desk, Optional<Lookout> lookout, Consumer<String> edit) {
    this.desk = desk;
    this.lookout = lookout;
    this.edit = edit;
  }

  Node draw(Entry entry) {
    if (entry instanceof Entry.Said said) {
      return message(said);
    } else if (entry instanceof Entry.Waiting waiting) {
      return styled(
          new VBox(bubble(waiting.draft()), label(Words.of("chat.sending"), "when")),
          "message",
          "own",
          "waiting");
    } else if (entry instanceof Entry.Unsent unsent) {
      return unsent(unsent);
    } else if (entry instanceof Entry.Answer answer) {
      return wide(paragraph(answer.text(), "answer"));
    }
    return styled(row(wide(new Separator()), label(Words.of("chat.new"))), "unread-line");
  }

  private Node message(Entry.Said said) {
    Post post = said.post();
    VBox message = styled(new VBox(bubble(post.body())), "message");
    if (said.own()) {
      styled(message, "own");
    } else if (post.from().isInstructor()) {
      styled(message, "instructor");
    }
    if (said.headed()) {
      styled(message, "headed").getChildren().add(0, heading(post, said.own()));
    }
    message.setOnContextMenuRequested(
        asked ->
            menu(said)
                .show(message.getScene().getWindow(), asked.getScreenX(), asked.getScreenY()));
    return message;
  }

  private Node heading(Post post, boolean own) {
    Label name =
        own
            ? label(Words.of("chat.you"), "writer")
            : label(post.from().name(), "writer", "ink-" + Math.floorMod(post.from().id(), INKS));
    Label when = label(time.format(Instant.ofEpochMilli(post.epochMillis())), "when");
    when.setMinWidth(Region.USE_PREF_SIZE);
    return styled(new HBox(name, when), "heading");
  }

  private Node bubble(Draft draft) {
    VBox bubble = styled(new VBox(), "bubble");
    bubble.setMaxWidth(Region.USE_PREF_SIZE);
    if (!draft.text().isEmpty()) {
      bubble.getChildren().add(paragraph(draft.text()));
    }
    if (draft.view().hasRemaining()) {
      bubble.getChildren().add(link(new ViewType().decode(draft.view())));
    }
    return bubble;
  }

  private Node link(Optional<View> view) {
    if (view.isEmpty() || lookout.isEmpty()) {
      return paragraph(
          Words.of(view.isEmpty() ? "chat.view.unknown" : "chat.view.elsewhere"), "hint");
    }
    Hyperlink link = link("chat.view.visit", () -> lookout.get().visit(view.get()));
    link.setGraphic(new FontIcon(MaterialDesignA.AIRPLANE_TAKEOFF));
    return link;
  }

  private Node unsent(Entry.Unsent unsent) {
    Hyperlink again =
        link(
            "chat.edit",
            () -> {
              desk.discard(unsent);
              edit.accept(unsent.draft().text());
            });
    return styled(
        new VBox(
            bubble(unsent.draft()),
            paragraph(Phrases.why(unsent.why()), "problem"),
            row(again, link("chat.discard", () -> desk.discard(unsent)))),
        "message",
        "own",
        "headed",
        "unsent");
  }

  private ContextMenu menu(Entry.Said said) {
    Post post = said.post();
    ContextMenu menu =
        new ContextMenu(
            Menus.item(
                Words.of("chat.copy"),
                () ->
                    Clipboard.getSystemClipboard()
                        .setContent(Map.of(DataFormat.PLAIN_TEXT, post.text()))));
    for (Person writer : desk.others()) {
      if (Party.of(writer).equals(post.from())) {
        menu.getItems()
            .add(
                Menus.item(
                    Words.of("chat.reply", writer.name()),
                    () -> desk.turnTo(desk.privatelyWith(List.of(writer)))));
      }
    }
    return menu;
  }

  static Hyperlink link(String key, Runnable action) {
    Hyperlink link = new Hyperlink(Words.of(key));
    link.setId(key.replace('.', '-'));
    link.setMinWidth(Region.USE_PREF_SIZE);
    link.setOnAction(pressed -> action.run());
    return link;
  }
}
