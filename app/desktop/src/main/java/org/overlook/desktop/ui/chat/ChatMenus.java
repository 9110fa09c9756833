package org.overlook.desktop.ui.chat;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes menus for text that people wrote, in which an underscore must not become a mnemonic. */
final class ChatMenus {
  private ChatMenus() {}

  static MenuItem item(String text, Runnable action) {
    return acting(new MenuItem(text), action);
  }

  static MenuItem item(String text, Ikon icon, Runnable action) {
    return acting(new MenuItem(text, new FontIcon(icon)), action);
  }

  static MenuItem tick(String text, boolean ticked, Runnable action) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setSelected(ticked);
    return acting(item, action);
  }

  /** The items are made each time that it opens. */
  static MenuButton button(String id, Supplier<List<MenuItem>> items) {
    MenuButton button = styled(new MenuButton(), Styles.FLAT);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setOnShowing(opening -> button.getItems().setAll(items.get()));
    return button;
  }

  private static MenuItem acting(MenuItem item, Runnable action) {
    item.setMnemonicParsing(false);
    item.setOnAction(chosen -> action.run());
    return item;
  }
}
