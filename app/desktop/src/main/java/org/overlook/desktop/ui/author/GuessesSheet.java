package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.layout.VBox;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainWarning;

/**
 * Asks the author to confirm what was guessed in reading the terrain, before it is packed into a
 * lesson.
 */
record GuessesSheet(Sheets sheets, TerrainOpener opener) {
  /** Runs the action at once if nothing was guessed. */
  void askThen(Runnable action) {
    List<TerrainWarning> guesses =
        opener.source().stream()
            .filter(it -> it.opened().terrain().frame().isPresent())
            .flatMap(it -> TerrainWarning.of(it.opened(), TerrainReading.of(it.options())).stream())
            .filter(it -> it.guess().isPresent())
            .toList();
    if (guesses.isEmpty()) {
      action.run();
      return;
    }
    VBox body = styled(new VBox(paragraph(Messages.of("author.reading.text"))), "sheet-body");
    guesses.forEach(it -> body.getChildren().add(wide(paragraph(it.message(), "caution"))));
    sheets.show(
        Messages.of("author.reading.title"),
        body,
        sheets.cancelButton(),
        button("author.reading.right", action),
        button("author.reading.change", opener::describe, Styles.ACCENT));
  }
}
