package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.overlook.core.storage.Environment;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.format.DownloadNeededException;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.model.TerrainReference;

/**
 * Offers to download a lesson's terrain, or to take files that were fetched on another computer.
 */
final class MissingTerrainSheet {
  private final Jobs jobs;
  private final Sheets sheets;
  private final FileDialogs fileDialogs;
  private final Environment environment;

  /** Gets the files, off the FX thread. */
  private interface Getting {
    void run(SiteLoader loader, DoubleConsumer progress) throws IOException;
  }

  MissingTerrainSheet(Jobs jobs, Sheets sheets, FileDialogs fileDialogs, Environment environment) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.fileDialogs = fileDialogs;
    this.environment = environment;
  }

  /** After a failure the sheet comes back with the error, so that the other way can be tried. */
  void show(DownloadNeededException needed, String error, Runnable then) {
    VBox body =
        styled(
            new VBox(
                paragraph(needed.getMessage() + " " + Messages.of("lesson.download.text")),
                paragraph(Messages.of("lesson.download.hand"), "hint")),
            "sheet-body");
    for (TerrainReference.Linked file : needed.files()) {
      TextField address = new TextField(file.url());
      address.setEditable(false);
      address.setAccessibleText(file.file());
      body.getChildren().add(address);
    }
    if (!error.isEmpty()) {
      body.getChildren().add(paragraph(error, Styles.DANGER));
    }
    Button download =
        button(
            "lesson.download",
            () ->
                get(
                    needed,
                    (loader, progress) -> loader.download(needed.files(), progress::accept),
                    then),
            Styles.ACCENT);
    sheets.show(
        Messages.of("lesson.download.title"),
        body,
        sheets.cancelButton(),
        button("lesson.download.choose", () -> choose(needed, then)),
        download);
    Platform.runLater(download::requestFocus);
  }

  private void choose(DownloadNeededException needed, Runnable then) {
    List<Path> given = fileDialogs.titled("lesson.download.choose.title").openSeveral();
    if (!given.isEmpty()) {
      get(needed, (loader, progress) -> loader.accept(needed.files(), given), then);
    }
  }

  private void get(DownloadNeededException needed, Getting getting, Runnable then) {
    jobs.run(
        Messages.of("lesson.download.running"),
        progress -> {
          getting.run(environment.siteLoader(), progress);
          return true;
        },
        done -> then.run(),
        failure -> show(needed, jobs.explain(failure), then));
  }
}
