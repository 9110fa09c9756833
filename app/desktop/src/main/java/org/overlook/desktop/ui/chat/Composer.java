package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Limits;
import org.overlook.network.chat.Rules;
import org.overlook.network.chat.Texts;

/** Where a message is typed. Each conversation keeps its own unfinished line. */
final class Composer {
  private static final int COUNT_FROM = Limits.TEXT - 100;

  private final Desk desk;
  private final Runnable acted;
  private final TextField input = wide(new OneLineField());
  private final Label problem = paragraph("", "problem");
  private final Label barred = wide(paragraph("", "caution"));
  private final Label count = label("", "hint");
  private final Map<Audience, String> unfinished = new HashMap<>();
  private final VBox node = styled(new VBox(), "composer");
  private Audience shown = Audience.EVERYONE;

  /** The last argument is run once a line has been acted on. */
  Composer(Desk desk, Typing typing, boolean hasView, Runnable acted) {
    this.desk = desk;
    this.acted = acted;
    input.setId("chat-input");
    input.setOnAction(entered -> submit(typing::enter));
    input.textProperty().addListener((changed, was, text) -> edited(text));
    HBox line = row(input);
    if (hasView) {
      line.getChildren()
          .add(
              tool(
                  "chat.view.share", MaterialDesignM.MAP_MARKER_RADIUS_OUTLINE, typing::shareView));
    }
    line.getChildren()
        .add(styled(tool("chat.send", MaterialDesignS.SEND, typing::enter), Styles.ACCENT));
    for (Label label : List.of(barred, problem, count)) {
      node.getChildren().add(shownWhile(label.textProperty().isNotEmpty(), label));
    }
    node.getChildren().add(line);
  }

  Node node() {
    return node;
  }

  void focus() {
    input.requestFocus();
    input.end();
  }

  void append(String text) {
    input.setText((input.getText() + " " + text).strip());
    focus();
  }

  void refresh() {
    if (!desk.open().equals(shown)) {
      unfinished.put(shown, input.getText());
      shown = desk.open();
      input.setText(unfinished.getOrDefault(shown, ""));
      problem.setText("");
      focus();
    }
    String prompt = Words.of("chat.prompt", Phrases.title(shown, desk.me()));
    input.setPromptText(prompt);
    input.setAccessibleText(prompt);
    barred.setText(desk.barred(shown).map(Phrases::why).orElseGet(this::reminder));
  }

  /**
   * The instructor's own switches do not stop them, and outlast the class, so they could forget
   * one.
   */
  private String reminder() {
    Rules rules = desk.chat.board().rules();
    if (!desk.me().isInstructor() || rules.equals(Rules.AT_FIRST)) {
      return "";
    }
    return Words.of(rules.chatOff() ? "chat.rule.chat.off" : "chat.rule.private.on");
  }

  private Button tool(String key, Ikon icon, Function<String, Optional<String>> action) {
    return iconOnly(button(key, icon, () -> submit(action), Styles.BUTTON_ICON));
  }

  private void submit(Function<String, Optional<String>> action) {
    Optional<String> fault = action.apply(input.getText());
    if (fault.isEmpty()) {
      input.clear();
      acted.run();
    }
    problem.setText(fault.filter(words -> !words.equals(barred.getText())).orElse(""));
    input.requestFocus();
  }

  private void edited(String text) {
    int length = Texts.length(text);
    problem.setText("");
    count.setText(length < COUNT_FROM ? "" : Words.of("chat.count", length, Limits.TEXT));
  }

  /** A plain field would join the lines of a paste with nothing between them. */
  private static final class OneLineField extends TextField {
    @Override
    public void replaceText(int start, int end, String text) {
      super.replaceText(start, end, text.replaceAll("[\\v\\t]+", " "));
    }
  }
}
