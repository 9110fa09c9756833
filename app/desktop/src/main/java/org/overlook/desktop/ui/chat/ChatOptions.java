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
import org.overlook.core.chat.ChatViewModel;
import org.overlook.core.chat.Transcript;
import org.overlook.core.classroom.ClassDefaults;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatRules;

/** The controls for a member's away status, the alert sound, and the instructor's chat rules. */
final class ChatOptions {
  private final ChatViewModel chatViewModel;
  private final MessageAlert messageAlert;
  private final Jobs jobs;
  private final Preferences preferences;
  private final FileDialogs fileDialogs;
  private final Region dot = styled(new Region(), "status-dot");
  private final Button status;
  private final HBox node;

  ChatOptions(
      ChatViewModel chatViewModel,
      MessageAlert messageAlert,
      Jobs jobs,
      Preferences preferences,
      FileDialogs fileDialogs) {
    this.chatViewModel = chatViewModel;
    this.messageAlert = messageAlert;
    this.jobs = jobs;
    this.preferences = preferences;
    this.fileDialogs = fileDialogs;
    status =
        button(
            "chat.available", () -> chatViewModel.chat().setAway(!isAway()), Styles.FLAT, "status");
    status.setGraphic(dot);
    status.setTooltip(new Tooltip(Messages.of("chat.status.tip")));
    MenuButton more = styled(ChatMenus.button("chat-options", this::items), Tweaks.NO_ARROW);
    more.setGraphic(new FontIcon(MaterialDesignD.DOTS_VERTICAL));
    more.setAccessibleText(Messages.of("chat.options"));
    more.setTooltip(new Tooltip(Messages.of("chat.options")));
    node = styled(new HBox(status, more), "options");
    node.setMinWidth(Region.USE_PREF_SIZE);
  }

  Node node() {
    return node;
  }

  void refresh() {
    status.setText(Messages.of(isAway() ? "chat.unavailable" : "chat.available"));
    dot.pseudoClassStateChanged(PseudoClass.getPseudoClass("away"), isAway());
  }

  private boolean isAway() {
    return chatViewModel.isAway(chatViewModel.me().id());
  }

  private List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    if (chatViewModel.me().isInstructor()) {
      addInstructors(items);
    }
    for (MessageAlert.When when : MessageAlert.When.values()) {
      String key = "chat.sound." + when.name().toLowerCase(Locale.ROOT);
      items.add(
          ChatMenus.tick(
              Messages.of(key), messageAlert.when() == when, () -> messageAlert.setWhen(when)));
    }
    items.add(new SeparatorMenuItem());
    String sound = messageAlert.soundName();
    items.add(ChatMenus.tick(Messages.of("chat.sound.standard"), sound.isEmpty(), () -> use("")));
    if (!sound.isEmpty()) {
      items.add(ChatMenus.tick(sound, true, () -> use(sound)));
    }
    items.add(ChatMenus.item(Messages.of("chat.sound.choose"), this::chooseSound));
    items.add(new SeparatorMenuItem());
    items.add(
        ChatMenus.item(
            Messages.of("chat.help"), () -> chatViewModel.answer(Messages.of("chat.help.text"))));
    return items;
  }

  private void addInstructors(List<MenuItem> items) {
    ChatRules now = chatViewModel.chat().chatState().rules();
    items.add(
        rule("chat.rule.chat", !now.chatOff(), new ChatRules(!now.chatOff(), now.privateOff())));
    items.add(
        rule(
            "chat.rule.private",
            !now.privateOff(),
            new ChatRules(now.chatOff(), !now.privateOff())));
    items.add(ChatMenus.item(Messages.of("chat.transcript"), () -> saveTranscript(false)));
    if (chatViewModel.inbox().conversations().stream().anyMatch(ChatAudience::namesPeople)) {
      items.add(ChatMenus.item(Messages.of("chat.transcript.whole"), () -> saveTranscript(true)));
    }
    items.add(new SeparatorMenuItem());
  }

  private MenuItem rule(String key, boolean allowed, ChatRules next) {
    return ChatMenus.tick(
        Messages.of(key),
        allowed,
        () -> {
          chatViewModel.chat().setRules(next);
          ClassDefaults.rememberChat(preferences.stored(), next);
        });
  }

  private void saveTranscript(boolean withPrivate) {
    ZoneId zone = ZoneId.systemDefault();
    List<String> lines = Transcript.lines(chatViewModel.chat().posts(), withPrivate, zone);
    fileDialogs
        .titled("chat.transcript.title")
        .save("chat-" + LocalDate.now(zone), ".txt", progress -> Transcript.bytes(lines));
  }

  private void chooseSound() {
    fileDialogs
        .titled("chat.sound.title")
        .listing("chat.sound.kind", "*.wav", "*.WAV", "*.Wav")
        .open()
        .ifPresent(
            file ->
                jobs.run(
                    Messages.of("chat.sound.reading"),
                    Messages.of("chat.sound.failed"),
                    progress -> messageAlert.copy(file),
                    this::use));
  }

  private void use(String soundName) {
    messageAlert.use(soundName);
    messageAlert.ring(
        () -> Platform.runLater(() -> chatViewModel.answer(Messages.of("chat.sound.unheard"))));
  }
}
