package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.TreeMap;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.core.field.Notebook;
import org.overlook.core.field.Units;
import org.overlook.core.storage.Home;
import org.overlook.desktop.render.scene.Snapshots;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.grid.Terrain;

/** Writes a note on the view as it is now, and lists and exports those already kept. */
final class NotesSheet {
  private static final double WIDEST_PIXELS = 1280;

  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final FileDialogs fileDialogs;
  private final Notebook notebook;
  private final String terrain;
  private final String place;
  private final String figures;
  private final BufferedImage snapshot;
  private final TextArea text = Widgets.textArea(3);

  NotesSheet(
      Viewport viewport,
      Jobs jobs,
      Sheets sheets,
      Toasts toasts,
      FileDialogs fileDialogs,
      Home home,
      String figures) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.fileDialogs = fileDialogs;
    this.figures = figures;
    notebook = new Notebook(home.work().resolve("notes"));
    Terrain ground = viewport.landscape().terrain();
    terrain = ground.name();
    place =
        viewport
            .lookedAt()
            .flatMap(point -> ground.frame().map(frame -> Units.place(frame.toPlace(point))))
            .orElse("");
    snapshot = Snapshots.of(viewport, Math.min(1, WIDEST_PIXELS / viewport.getWidth()));

    text.setTextFormatter(
        new TextFormatter<>(
            edit -> edit.getControlNewText().length() <= Notebook.LONGEST_TEXT ? edit : null));
  }

  void show() {
    change(() -> {});
  }

  /** A step on the notebook, which may fail. */
  private interface Step {
    void take() throws IOException;
  }

  private void change(Step step) {
    jobs.run(
        Messages.of("notes.open"),
        progress -> {
          step.take();
          return notebook.read();
        },
        this::show,
        failure -> {
          show(new Notebook.Pages(new TreeMap<>(), List.of()));
          toasts.show(jobs.explain(failure));
        });
  }

  private void show(Notebook.Pages pages) {
    VBox list = styled(new VBox(), "stack");
    pages.notes().forEach((file, note) -> list.getChildren().add(0, entry(file, note)));
    pages
        .unreadable()
        .forEach(
            file ->
                list.getChildren()
                    .add(paragraph(Messages.of("notes.unreadable", file), "caution")));
    ScrollPane scroll = styled(new ScrollPane(list), "notes");
    scroll.setFitToWidth(true);
    Button export =
        button(
            "notes.export",
            () ->
                fileDialogs
                    .titled("notes.export.title")
                    .save(
                        Messages.of("notes.title"),
                        ".html",
                        progress ->
                            Notebook.toHtml(Messages.of("notes.title"), pages.notes().values())
                                .getBytes(StandardCharsets.UTF_8)));
    export.setDisable(pages.notes().isEmpty());
    VBox body =
        withSheet(
            "field",
            styled(
                new VBox(
                    field("notes.text", text),
                    paragraph(Messages.of("notes.how") + " " + figures, "hint")),
                "sheet-body",
                "wide"));
    if (!list.getChildren().isEmpty()) {
      body.getChildren().addAll(new Separator(), scroll);
    }
    sheets.show(
        Messages.of("notes.title"),
        body,
        button("sheet.close", sheets::close),
        export,
        button("notes.add", this::add, Styles.ACCENT));
    Platform.runLater(text::requestFocus);
  }

  private void add() {
    String typed = text.getText();
    change(
        () -> {
          notebook.add(
              Notebook.Note.of(
                  OffsetDateTime.now(ZoneId.systemDefault()),
                  terrain,
                  place,
                  figures,
                  typed,
                  Snapshots.encode(snapshot, "jpeg")));
          Platform.runLater(text::clear);
        });
  }

  private Node entry(Path file, Notebook.Note note) {
    ImageView picture =
        new ImageView(new Image(new ByteArrayInputStream(note.picture()), 120, 68, true, true));
    VBox words = wide(new VBox(paragraph(note.heading(), "hint"), paragraph(note.text())));
    Runnable delete = () -> sheets.confirm("notes.delete", () -> change(() -> Files.delete(file)));
    return row(
        picture,
        words,
        iconOnly(
            button(
                "notes.delete", MaterialDesignT.TRASH_CAN_OUTLINE, delete, Styles.FLAT, "tiny")));
  }
}
