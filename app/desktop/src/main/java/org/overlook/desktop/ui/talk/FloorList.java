package org.overlook.desktop.ui.talk;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.overlook.core.audio.TalkStatus;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.messaging.Member;
import org.overlook.network.voice.VoiceClient;

/**
 * Shows who has the floor (may speak to the class) and, to the instructor, who asks for it. It
 * takes no room when empty.
 */
final class FloorList {
  private static final int LINE_HEIGHT = 30;

  private record Line(int student, String text, boolean holds) {}

  private final VoiceClient client;
  private final boolean instructor;
  private final Consumer<String> announcer;
  private final VBox lines = new VBox();
  private final ScrollPane node = new ScrollPane(lines);
  private List<Line> shown = List.of();

  FloorList(VoiceClient client, boolean instructor, Consumer<String> announcer) {
    this.client = client;
    this.instructor = instructor;
    this.announcer = announcer;
    node.setFitToWidth(true);
    node.setMinHeight(Region.USE_PREF_SIZE);
    node.prefHeightProperty()
        .bind(Bindings.min(3, Bindings.size(lines.getChildren())).multiply(LINE_HEIGHT));
    shownWhile(Bindings.isNotEmpty(lines.getChildren()), node);
  }

  Node node() {
    return node;
  }

  void refresh(TalkStatus now) {
    List<Line> wanted = new ArrayList<>();
    int holder = now.voiceState().floor();
    if (holder != Member.INSTRUCTOR && (instructor || now.hasFloor())) {
      wanted.add(
          new Line(
              holder,
              Messages.of(instructor ? "talk.floor.theirs" : "talk.floor.yours", now.name(holder)),
              true));
    }
    if (instructor) {
      now.voiceState()
          .asking()
          .forEach(
              id -> wanted.add(new Line(id, Messages.of("talk.floor.asks", now.name(id)), false)));
    }
    if (!wanted.equals(shown)) {
      wanted.stream()
          .filter(line -> !shown.contains(line) && line.holds() != instructor)
          .findFirst()
          .ifPresent(line -> announcer.accept(line.text()));
      shown = wanted;
      lines.getChildren().setAll(wanted.stream().map(this::draw).toList());
    }
  }

  private Node draw(Line line) {
    HBox row = styled(row(wide(label(line.text()))), "line");
    row.setPrefHeight(LINE_HEIGHT);
    Runnable refuse = () -> client.answer(line.student(), false);
    List<Button> buttons;
    if (!instructor) {
      buttons = List.of(button("talk.floor.yield", () -> client.askForFloor(false)));
    } else if (line.holds()) {
      buttons = List.of(button("talk.floor.take", refuse));
    } else {
      buttons =
          List.of(
              button("talk.floor.grant", () -> client.answer(line.student(), true), Styles.ACCENT),
              iconOnly(button("talk.floor.decline", MaterialDesignC.CLOSE, refuse)));
    }
    buttons.forEach(each -> each.setAccessibleText(line.text() + ": " + each.getText()));
    row.getChildren().addAll(buttons);
    return row;
  }
}
