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
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Chooser;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.results.ResultsSheet;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.kml.KmlExport;

/** What a teacher can do with the lesson that is open, besides playing it. */
public final class LessonMenu extends MenuButton {
  private final Shell shell;
  private final Supplier<Course> present;

  /** Takes the lesson as it stands whenever an item is chosen. */
  public LessonMenu(Shell shell, Supplier<Course> present) {
    super("", new FontIcon(MaterialDesignD.DOTS_VERTICAL));
    this.shell = shell;
    this.present = present;
    setId("lesson-menu");
    setAccessibleText(Words.of("lesson.menu"));
    setTooltip(new Tooltip(Words.of("lesson.menu")));
    setMinWidth(USE_PREF_SIZE);
    styled(this, Styles.FLAT, Tweaks.NO_ARROW, "tiny", "keeps-focus");
  }

  public void add(String key, Runnable action) {
    MenuItem item = new MenuItem(Words.of(key));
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
    Course course = present.get();
    new Chooser(shell, "lesson.homework.title")
        .write(
            course.lesson().title() + " homework",
            Packs.EXTENSION,
            (file, progress) ->
                shell.environment().sites().saveHomework(course.pack(), file, progress::accept));
  }

  private void print(String title, boolean key) {
    Course course = present.get();
    new Chooser(shell, title)
        .save(
            course.lesson().title() + (key ? " key" : ""),
            ".pdf",
            progress -> {
              var printed =
                  Worksheets.print(
                      course.pack(), course.site(), shell.environment().sites(), key, progress);
              tell(printed.warnings());
              return printed.pdf();
            });
  }

  private void tell(List<String> warnings) {
    Platform.runLater(() -> warnings.forEach(shell.notices()::show));
  }

  private void export() {
    Course course = present.get();
    new Chooser(shell, "lesson.kml.title")
        .save(
            course.lesson().title(),
            ".kml",
            progress -> {
              KmlExport.Result exported = KmlExport.of(course.lesson());
              tell(exported.notices());
              return exported.kml().getBytes(StandardCharsets.UTF_8);
            });
  }
}
