package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.desktop.ui.kit.Widgets;

/** Form controls that report each change as it is made. A key names their text, and is their id. */
final class FormControls {
  private static final int LONGEST_LINE = 500;
  private static final int LONGEST_TEXT = 20_000;

  private FormControls() {}

  static VBox page(Node... parts) {
    return styled(new VBox(parts), "page");
  }

  static VBox line(String key, String text, Consumer<String> typed) {
    return wide(field(key, line(text, typed)));
  }

  static TextField line(String text, Consumer<String> typed) {
    TextField line = wide(new TextField(text));
    line.setPrefColumnCount(4);
    return listen(line, LONGEST_LINE, typed);
  }

  static VBox text(String key, int rows, String text, Consumer<String> typed) {
    TextArea area = Widgets.textArea(rows);
    area.setText(text);
    area.setMinHeight(Region.USE_PREF_SIZE);
    return field(key, listen(area, LONGEST_TEXT, typed));
  }

  /** A list, with an item on each line. */
  static VBox lines(String key, int rows, List<String> items, Consumer<List<String>> typed) {
    return text(
        key,
        rows,
        String.join("\n", items),
        text -> typed.accept(text.lines().map(String::strip).filter(it -> !it.isEmpty()).toList()));
  }

  /**
   * A field for a number under 10,000, with a decimal point or comma. An empty field reports no
   * value.
   */
  static VBox number(
      String key, OptionalDouble value, int decimals, Consumer<OptionalDouble> typed) {
    String pattern = decimals == 0 ? "\\d{0,4}" : "\\d{0,4}([.,]\\d{0," + decimals + "})?";
    TextField line =
        line(
            value.isEmpty()
                ? ""
                : BigDecimal.valueOf(value.getAsDouble()).stripTrailingZeros().toPlainString(),
            text ->
                typed.accept(
                    text.isEmpty()
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(Double.parseDouble("0" + text.replace(',', '.')))));
    line.setTextFormatter(
        new TextFormatter<>(
            edit ->
                edit.getControlNewText().matches(pattern) || edit.getControlNewText().isEmpty()
                    ? edit
                    : null));
    return wide(field(key, line));
  }

  static Button icon(String key, Ikon icon, Runnable action) {
    return iconOnly(button(key, icon, action, Styles.FLAT, Styles.SMALL, "icon"));
  }

  /**
   * A button for an item of a list. The text is the author's, so an underscore is not a mnemonic.
   */
  static Button entry(String text, Ikon icon, Runnable action) {
    Button button = styled(wide(new Button(text, new FontIcon(icon))), "asked");
    button.setMnemonicParsing(false);
    button.setWrapText(true);
    button.setMinHeight(Region.USE_PREF_SIZE);
    button.setOnAction(pressed -> action.run());
    return button;
  }

  static Button remove(String key, Runnable action) {
    return icon(key, MaterialDesignT.TRASH_CAN_OUTLINE, action);
  }

  static <N extends Node> N enabled(boolean enabled, N node) {
    node.setDisable(!enabled);
    return node;
  }

  private static <T extends TextInputControl> T listen(
      T control, int longest, Consumer<String> typed) {
    control.setTextFormatter(
        new TextFormatter<>(
            edit ->
                edit.getControlNewText().length()
                        <= Math.max(longest, edit.getControlText().length())
                    ? edit
                    : null));
    control.textProperty().addListener((changed, was, now) -> typed.accept(now));
    return control;
  }
}
