package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.overlook.core.authoring.Beginnings;
import org.overlook.core.authoring.Belongings;
import org.overlook.core.authoring.Draft;
import org.overlook.core.field.Extras;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Chooser;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.draft.Drafts;
import org.overlook.lesson.kml.KmlImport;
import org.overlook.terrain.grid.Terrain;

/** Asks how to start a lesson on the terrain that is showing, and starts it. */
record MakeSheet(Viewport viewport, Shell shell, Consumer<Draft> made) {
  /** Slow work that fills a blank lesson. */
  private interface Filling {
    KmlImport.Result of(Course blank, DoubleConsumer progress) throws IOException;
  }

  private record Begun(Course course, List<String> notices) {}

  void show() {
    Terrain terrain = viewport.landscape().terrain();
    if (terrain.frame().isEmpty()) {
      shell
          .sheets()
          .tell(
              Words.of("author.unplaced.title"), Words.of("author.unplaced.text", terrain.name()));
      return;
    }
    Node drafted =
        way(
            "author.make.draft",
            MaterialDesignA.AUTO_FIX,
            () ->
                begin(
                    (blank, progress) ->
                        new KmlImport.Result(
                            Drafts.of(blank.site(), blank.pack(), progress::accept), List.of())));
    VBox body =
        new VBox(
            paragraph(Words.of("author.make.text", terrain.name())),
            drafted,
            way(
                "author.make.empty",
                MaterialDesignF.FILE_OUTLINE,
                () -> begin((blank, progress) -> new KmlImport.Result(blank.pack(), List.of()))),
            way("author.make.kml", MaterialDesignG.GOOGLE_EARTH, this::importKml));
    shell
        .sheets()
        .show(
            Words.of("author.make"),
            withSheet("author", styled(body, "sheet-body")),
            shell.sheets().cancelButton());
    Platform.runLater(drafted::requestFocus);
  }

  private static Node way(String key, Ikon icon, Runnable action) {
    Button button = wide(button(key, action, "way"));
    button.setMinWidth(0);
    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    button.setGraphic(
        styled(
            new HBox(
                new FontIcon(icon),
                new VBox(
                    label(Words.of(key), Styles.TEXT_BOLD),
                    label(Words.of(key + ".text"), "hint"))),
            "inside"));
    return button;
  }

  private void importKml() {
    new Chooser(shell, "author.make.kml.title")
        .open()
        .ifPresent(
            file -> begin((blank, progress) -> KmlImport.into(blank.pack(), blank.site(), file)));
  }

  private void begin(Filling filling) {
    Extras showing = viewport.session().fieldwork().extras();
    shell
        .jobs()
        .run(
            Words.of("author.making"),
            Words.of("author.make.failed"),
            progress -> {
              Course blank = Beginnings.blank(viewport.landscape());
              KmlImport.Result filled = filling.of(blank, progress);
              Belongings kept = Workbench.belongings(blank, showing, viewport, shell);
              return new Begun(
                  kept.onto(blank.with(filled.pack())),
                  Stream.concat(filled.notices().stream(), kept.notices().stream()).toList());
            },
            begun -> {
              Draft draft = new Draft(begun.course());
              if (draft.stops().isEmpty()) {
                draft.markSaved(draft.pack());
              }
              viewport.session().fieldwork().bring(old -> begun.course().extras());
              made.accept(draft);
              if (!begun.notices().isEmpty()) {
                shell
                    .sheets()
                    .tell(Words.of("author.make.notices"), String.join("\n\n", begun.notices()));
              }
            });
  }
}
