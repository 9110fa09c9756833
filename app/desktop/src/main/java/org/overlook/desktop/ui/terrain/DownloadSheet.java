package org.overlook.desktop.ui.terrain;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.overlook.core.field.Units;
import org.overlook.core.storage.Environment;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.SegmentedButtons;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.terrain.download.Basemap;
import org.overlook.terrain.download.DownloadRegion;
import org.overlook.terrain.download.PlaceText;
import org.overlook.terrain.download.Usgs;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.Place;

/** Asks for a place and a size, and downloads its elevation. After a failure, the answers stay. */
final class DownloadSheet {

  private final Jobs jobs;
  private final Sheets sheets;
  private final Environment environment;
  private final BiConsumer<Path, Optional<Basemap>> downloaded;
  private final TextField place = new TextField();
  private final TextField name = new TextField();
  private final Label reading = paragraph("", "place-reading");
  private final Label errorLabel = paragraph("", Styles.DANGER);
  private final double unitMetres;
  private final SegmentedButtons<Integer> size;
  private final SegmentedButtons<Optional<Basemap>> drape =
      new SegmentedButtons<>(
          List.of(Optional.empty(), Optional.of(Basemap.IMAGERY), Optional.of(Basemap.TOPO)),
          Optional.of(Basemap.IMAGERY),
          choice -> Messages.of(choice.map(map -> "drape." + map).orElse("download.drape.none")));
  private final VBox form;

  /** The consumer gets the elevation file, and the drape that is wanted over it. */
  DownloadSheet(
      Jobs jobs,
      Sheets sheets,
      Preferences preferences,
      Environment environment,
      BiConsumer<Path, Optional<Basemap>> downloaded) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.environment = environment;
    this.downloaded = downloaded;
    boolean miles = preferences.units() == Units.FEET;
    unitMetres = miles ? HeightUnit.MILE_METRES : 1000;
    List<Integer> sides = miles ? List.of(1, 3, 6, 12, 30) : List.of(2, 5, 10, 20, 50);
    String sizeKey = miles ? "download.size.feet" : "download.size.metric";
    size = new SegmentedButtons<>(sides, sides.get(2), side -> Messages.of(sizeKey, side));
    place.setPromptText(Messages.of("download.place.example"));
    name.setPromptText(Messages.of("download.name.example"));
    place.textProperty().addListener((changed, was, now) -> readBack(false));
    readBack(false);
    HBox placeRow =
        row(
            wide(field("download.place", place)),
            button("download.paste", MaterialDesignC.CONTENT_PASTE, this::paste));
    form =
        styled(
            new VBox(
                styled(new VBox(styled(placeRow, "place-row"), reading), "field"),
                field("download.size", size),
                field("download.drape", drape),
                field("download.name", name),
                shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel)),
            "sheet-body");
  }

  void show() {
    sheets.show(
        Messages.of("download.title"),
        form,
        sheets.cancelButton(),
        button("download.start", () -> readBack(true).ifPresent(this::start), Styles.ACCENT));
  }

  private void paste() {
    place.clear();
    place.paste();
    readBack(true);
  }

  /**
   * Shows how the place was understood. Until the text is {@code finished}, an error shows only as
   * a hint.
   */
  private Optional<Place> readBack(boolean finished) {
    errorLabel.setText("");
    try {
      Place middle = PlaceText.parse(place.getText());
      String words = Units.place(middle);
      if (middle.longitudeDegrees() > 0) {
        say(Messages.of("download.place.east", words), Styles.WARNING);
      } else {
        say(words, Styles.SUCCESS);
      }
      return Optional.of(middle);
    } catch (IllegalArgumentException error) {
      if (finished) {
        say(String.valueOf(error.getMessage()), Styles.DANGER);
      } else {
        say(Messages.of("download.place.hint"), "hint");
      }
      return Optional.empty();
    }
  }

  private void say(String words, String style) {
    reading.setText(words);
    reading.getStyleClass().removeAll(Styles.WARNING, Styles.SUCCESS, Styles.DANGER, "hint");
    styled(reading, style);
  }

  private void start(Place middle) {
    String title = name.getText().isBlank() ? Units.place(middle) : name.getText().strip();
    double sideMetres = size.chosen() * unitMetres;
    jobs.run(
        Messages.of("download.running", title),
        progress -> {
          DownloadRegion region = DownloadRegion.around(middle, sideMetres);
          return environment
              .usgs()
              .elevation(region, Usgs.usualCellMetres(region), title, progress::accept);
        },
        file -> downloaded.accept(file, drape.chosen()),
        failure -> {
          errorLabel.setText(jobs.explain(failure));
          show();
        });
  }
}
