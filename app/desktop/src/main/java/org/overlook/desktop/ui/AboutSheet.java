package org.overlook.desktop.ui;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.overlook.desktop.about.Credits;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Widgets;

/** Names the version, credits the data, and lists the libraries with their licences. */
final class AboutSheet {
  private static final int ICON_PIXELS = 56;

  private AboutSheet() {}

  static void show(Jobs jobs, Sheets sheets) {
    jobs.quietly(
        Credits::data,
        data ->
            sheets.show(
                Messages.of("about.title"),
                body(data),
                button("sheet.ok", sheets::close, Styles.ACCENT)));
  }

  private static Node body(List<Credits.Credit> data) {
    ImageView icon = new ImageView(Widgets.icon());
    icon.setFitWidth(ICON_PIXELS);
    icon.setFitHeight(ICON_PIXELS);
    VBox name =
        new VBox(
            label(Credits.product(), Styles.TITLE_4),
            paragraph(Messages.of("start.motto"), "hint"));
    name.setAlignment(Pos.CENTER_LEFT);

    GridPane table = styled(new GridPane(), "facts");
    table.getColumnConstraints().add(new ColumnConstraints(250));
    list(table, "about.data", data);
    list(
        table,
        "about.libraries",
        Credits.libraries().stream().map(Credits.Library::credit).toList());
    list(table, "about.enclosed", Credits.enclosed());
    ScrollPane credits = styled(new ScrollPane(table), "credits");
    credits.setFitToWidth(true);
    credits.setFocusTraversable(true);
    credits.setAccessibleText(Messages.of("about.credits"));
    return withSheet("about", styled(new VBox(row(icon, name), credits), "sheet-body", "about"));
  }

  private static void list(GridPane table, String key, List<Credits.Credit> credits) {
    table.add(label(Messages.of(key), Styles.TEXT_BOLD, "heading"), 0, table.getRowCount(), 2, 1);
    for (Credits.Credit credit : credits) {
      Label name = paragraph(credit.name());
      GridPane.setValignment(name, VPos.TOP);
      table.addRow(table.getRowCount(), name, paragraph(credit.terms(), "hint"));
    }
  }
}
