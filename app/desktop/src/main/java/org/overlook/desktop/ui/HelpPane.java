package org.overlook.desktop.ui;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.desktop.ui.joining.DoctorSheet;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;

/**
 * Lists the controls. Each table is one entry of the bundle: a line a row, with bars between cells.
 */
final class HelpPane extends VBox {
  HelpPane(Jobs jobs, Sheets sheets) {
    GridPane table = styled(new GridPane(), "help");
    for (String section : new String[] {"help.orbit", "help.fly", "help.always"}) {
      boolean heading = true;
      for (String line : Messages.of(section).lines().toList()) {
        table.addRow(table.getRowCount(), cells(line.split("\\|", -1), heading));
        heading = false;
      }
    }
    getChildren()
        .addAll(
            table,
            row(
                button(
                    "help.doctor",
                    MaterialDesignS.STETHOSCOPE,
                    () -> leaveFor(() -> DoctorSheet.show(jobs, sheets))),
                button(
                    "about.title",
                    MaterialDesignI.INFORMATION_OUTLINE,
                    () -> leaveFor(() -> AboutSheet.show(jobs, sheets)))));
  }

  private void leaveFor(Runnable sheet) {
    getScene().getWindow().hide();
    sheet.run();
  }

  private static Node[] cells(String[] texts, boolean heading) {
    return heading
        ? new Node[] {
          label(texts[0], Styles.TITLE_4, "heading"),
          label(texts[1], "hint", "heading"),
          label(texts[2], "hint", "heading")
        }
        : new Node[] {
          label(texts[0]), label(texts[1]), label(texts[2], texts[2].isEmpty() ? "hint" : "keys")
        };
  }
}
