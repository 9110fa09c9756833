package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.overlook.core.classroom.StandingRules;
import org.overlook.desktop.ui.kit.Chooser;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Rules;

/** One's status, the alert sound, and the instructor's switches. */
final class ChatOptions {
  private final Desk desk;
  private final Bell bell;
  private final Shell shell;
  private final Region dot = styled(new Region(), "status-dot");
  private final Button status;
  private final HBox node;

  ChatOptions(Desk desk, Bell bell, Shell shell) {
    this.desk = desk;
    this.bell = bell;
    this.shell = shell;
    status = button("chat.available", () -> desk.chat.setAway(!isAway()), Styles.FLAT, "status");
    status.setGraphic(dot);
    status.setTooltip(new Tooltip(Words.of("chat.status.tip")));
    MenuButton more = styled(Menus.button("chat-options", this::items), Tweaks.NO_ARROW);
    more.setGraphic(new FontIcon(MaterialDesignD.DOTS_VERTICAL));
    more.setAccessibleText(Words.of("chat.options"));
    more.setTooltip(new Tooltip(Words.of("chat.options")));
    node = styled(new HBox(status, more), "options");
    node.setMinWidth(Region.USE_PREF_SIZE);
  }

  Node node() {
    return node;
  }

  void refresh() {
    status.setText(Words.of(isAway() ? "chat.unavailable" : "chat.available"));
    dot.pseudoClassStateChanged(PseudoClass.getPseudoClass("away"), isAway());
  }

  private boolean isAway() {
    return desk.isAway(desk.me().id());
  }

  private List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    if (desk.me().isInstructor()) {
      addInstructors(items);
    }
    for (Bell.When when : Bell.When.values()) {
      String key = "chat.sound." + when.name().toLowerCase(Locale.ROOT);
      items.add(Menus.tick(Words.of(key), bell.when() == when, () -> bell.setWhen(when)));
    }
    items.add(new SeparatorMenuItem());
    String sound = bell.soundName();
    items.add(Menus.tick(Words.of("chat.sound.standard"), sound.isEmpty(), () -> use("")));
    if (!sound.isEmpty()) {
      items.add(Menus.tick(sound, true, () -> use(sound)));
    }
    items.add(Menus.item(Words.of("chat.sound.choose"), this::chooseSound));
    items.add(new SeparatorMenuItem());
    items.add(Menus.item(Words.of("chat.help"), () -> desk.answer(Words.of("chat.help.text"))));
    return items;
  }

  private void addInstructors(List<MenuItem> items) {
    Rules now = desk.chat.board().rules();
    items.add(rule("chat.rule.chat", !now.chatOff(), new Rules(!now.chatOff(), now.privateOff())));
    items.add(
        rule("chat.rule.private", !now.privateOff(), new Rules(now.chatOff(), !now.privateOff())));
    items.add(Menus.item(Words.of("chat.transcript"), () -> saveTranscript(false)));
    if (desk.inbox.conversations().stream().anyMatch(Audience::namesPeople)) {
      items.add(Menus.item(Words.of("chat.transcript.whole"), () -> saveTranscript(true)));
    }
    items.add(new SeparatorMenuItem());
  }

  private MenuItem rule(String key, boolean allowed, Rules next) {
    return Menus.tick(
        Words.of(key),
        allowed,
        () -> {
          desk.chat.setRules(next);
          StandingRules.rememberChat(shell.preferences().stored(), next);
        });
  }

  private void saveTranscript(boolean withPrivate) {
    ZoneId zone = ZoneId.systemDefault();
    List<String> lines = Transcript.lines(desk.chat.posts(), withPrivate, zone);
    new Chooser(shell, "chat.transcript.title")
        .save("chat-" + LocalDate.now(zone), ".txt", progress -> Transcript.bytes(lines));
  }

  private void chooseSound() {
    new Chooser(shell, "chat.sound.title")
        .listing("chat.sound.kind", "*.wav", "*.WAV", "*.Wav")
        .open()
        .ifPresent(
            file ->
                shell
                    .jobs()
                    .run(
                        Words.of("chat.sound.reading"),
                        Words.of("chat.sound.failed"),
                        progress -> bell.copy(file),
                        this::use));
  }

  private void use(String soundName) {
    bell.use(soundName);
    bell.ring(() -> Platform.runLater(() -> desk.answer(Words.of("chat.sound.unheard"))));
  }
}
