package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.overlook.core.authoring.worksheet.Worksheets;
import org.overlook.core.tour.OpenLesson;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.results.ResultsSheet;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.kml.KmlExport;

/** What a teacher can do with the lesson that is open, besides playing it. */
public final class LessonMenu extends MenuButton {
  private final Shell shell;
  private final Supplier<OpenLesson> present;

  /** Takes the lesson as it stands whenever an item is chosen. */
  public LessonMenu(Shell shell, Supplier<OpenLesson> present) {
    super("", new FontIcon(MaterialDesignD.DOTS_VERTICAL));
    this.shell = shell;
    this.present = present;
    setId("lesson-menu");
    setAccessibleText(Messages.of("lesson.menu"));
    setTooltip(new Tooltip(Messages.of("lesson.menu")));
    setMinWidth(USE_PREF_SIZE);
    styled(this, Styles.FLAT, Tweaks.NO_ARROW, "tiny", "keeps-focus");
  }

  public void add(String key, Runnable action) {
    MenuItem item = new MenuItem(Messages.of(key));
    item.setOnAction(chosen -> action.run());
    getItems().add(item);
  }

  /** For a lesson with its keys. */
  public void addTeachersItems() {
    add("lesson.worksheet", () -> print("lesson.worksheet.title", false));
    add("lesson.key", () -> print("lesson.key.title", true));
    getItems().add(new SeparatorMenuItem());
    add("lesson.homework", this::saveHomework);
    add(
        "lesson.mark",
        () -> ResultsSheet.markHandIns(shell, present.get().pack(), present.get().site()));
    add("lesson.past", () -> ResultsSheet.past(shell));
    getItems().add(new SeparatorMenuItem());
    add("lesson.kml", this::export);
  }

  private void saveHomework() {
    OpenLesson openLesson = present.get();
    new FileDialogs(shell, "lesson.homework.title")
        .write(
            openLesson.lesson().title() + " homework",
            PackFiles.EXTENSION,
            (file, progress) ->
                shell
                    .environment()
                    .siteLoader()
                    .saveHomework(openLesson.pack(), file, progress::accept));
  }

  private void print(String title, boolean key) {
    OpenLesson openLesson = present.get();
    new FileDialogs(shell, title)
        .save(
            openLesson.lesson().title() + (key ? " key" : ""),
            ".pdf",
            progress -> {
              var pdfDocument =
                  Worksheets.print(
                      openLesson.pack(),
                      openLesson.site(),
                      shell.environment().siteLoader(),
                      key,
                      progress);
              tell(pdfDocument.warnings());
              return pdfDocument.pdf();
            });
  }

  private void tell(List<String> warnings) {
    Platform.runLater(() -> warnings.forEach(shell.toasts()::show));
  }

  private void export() {
    OpenLesson openLesson = present.get();
    new FileDialogs(shell, "lesson.kml.title")
        .save(
            openLesson.lesson().title(),
            ".kml",
            progress -> {
              KmlExport.Result exported = KmlExport.of(openLesson.lesson());
              tell(exported.notices());
              return exported.kml().getBytes(StandardCharsets.UTF_8);
            });
  }
}
