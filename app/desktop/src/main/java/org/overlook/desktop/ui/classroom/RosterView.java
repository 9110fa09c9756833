package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.members.MemberInfo;

/** The list of members. A row is rebuilt only when its content has changed. */
final class RosterView extends ScrollPane {
  /** One person. The state names a colour in the CSS and a word in the bundle, or is empty. */
  record Entry(MemberInfo memberInfo, String state, boolean hand) {}

  private final VBox rows = styled(new VBox(), "people");
  private final Function<Entry, List<Node>> actions;
  private Map<Entry, Node> made = Map.of();

  RosterView(Function<Entry, List<Node>> actions) {
    this.actions = actions;
    setContent(rows);
    setFitToWidth(true);
    setMinHeight(0);
    setFocusTraversable(false);
    VBox.setVgrow(this, Priority.ALWAYS);
  }

  /** Shows the entries. Nothing changes while a row's menu is open. */
  void show(List<Entry> entries) {
    if (rows.getChildren().stream()
        .flatMap(row -> ((HBox) row).getChildren().stream())
        .anyMatch(it -> it instanceof MenuButton menu && menu.isShowing())) {
      return;
    }
    Map<Entry, Node> next = new LinkedHashMap<>();
    entries.forEach(it -> next.put(it, made.containsKey(it) ? made.get(it) : line(it)));
    made = next;
    List<Node> nodes = List.copyOf(next.values());
    if (!rows.getChildren().equals(nodes)) {
      rows.getChildren().retainAll(nodes);
      for (int i = 0; i < nodes.size(); i++) {
        if (rows.getChildren().indexOf(nodes.get(i)) != i) {
          rows.getChildren().remove(nodes.get(i));
          rows.getChildren().add(i, nodes.get(i));
        }
      }
    }
  }

  private Node line(Entry entry) {
    HBox line = styled(row(), "person");
    Label name = wide(label(entry.memberInfo().name()));
    name.setTooltip(new Tooltip(entry.memberInfo().name()));
    line.getChildren().addAll(styled(new Region(), "presence", entry.state()), name);
    if (entry.memberInfo().muted()) {
      line.getChildren().add(icon(MaterialDesignM.MICROPHONE_OFF, "roster.muted"));
    }
    if (!entry.state().isEmpty()) {
      Label state = label(Messages.of("presence." + entry.state()), "hint");
      state.setMinWidth(USE_PREF_SIZE);
      line.getChildren().add(state);
    }
    line.getChildren().addAll(actions.apply(entry));
    return line;
  }

  private static Node icon(Ikon ikon, String key) {
    Label icon = new Label("", new FontIcon(ikon));
    icon.setTooltip(new Tooltip(Messages.of(key)));
    icon.setAccessibleText(Messages.of(key));
    icon.setMinWidth(USE_PREF_SIZE);
    return icon;
  }
}
