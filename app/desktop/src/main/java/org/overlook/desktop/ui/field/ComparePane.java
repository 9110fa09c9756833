package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.core.field.ComparedTerrain;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.MeasuringTools;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.format.TerrainFiles;

/** Before and after: chooses the other terrain, and blends between the two. */
final class ComparePane {

  private static final Pattern EARLIER = Pattern.compile("(?i)before|(?<![a-z])pre(?![a-z])");

  private final Viewport viewport;
  private final Fieldwork fieldwork;
  private final MeasuringTools tools;
  private final Jobs jobs;
  private final Toasts toasts;
  private final FileDialogs fileDialogs;
  private final ObservableValue<Boolean> ownsTerrain;
  private final Slider time = styled(wide(new Slider(0, 1, 0)), "keeps-focus");
  private final ToggleButton difference = toggle("field.compare.map", Styles.SMALL);
  private boolean showing;

  ComparePane(
      Viewport viewport,
      MeasuringTools tools,
      Jobs jobs,
      Toasts toasts,
      FileDialogs fileDialogs,
      ObservableValue<Boolean> ownsTerrain) {
    this.viewport = viewport;
    this.fieldwork = viewport.session().fieldwork();
    this.tools = tools;
    this.jobs = jobs;
    this.toasts = toasts;
    this.fileDialogs = fileDialogs;
    this.ownsTerrain = ownsTerrain;
    time.setId("compare-blend");
    time.setAccessibleText(Messages.of("field.compare.blend"));
    time.setBlockIncrement(0.25);
    time.valueProperty().addListener((changed, was, now) -> slide(now.doubleValue()));
    difference.setOnAction(
        pressed ->
            fieldwork.changeLayers(
                it ->
                    it.withColours(
                        difference.isSelected() ? Look.Colours.CHANGE : Look.Colours.HEIGHT)));
  }

  /** Updates the controls from the layers, which a stop or the instructor may have changed. */
  void show() {
    LayerSettings layerSettings = fieldwork.layers().get();
    difference.setSelected(layerSettings.colours() == Look.Colours.CHANGE);
    double later = tools.laterShare();
    if (Math.abs(later - time.getValue()) > 0.5 / MeasuringTools.BLEND_STEPS + 1e-9) {
      showing = true;
      time.setValue(later);
      showing = false;
    }
  }

  Node controls() {
    Optional<ComparedTerrain> comparedTerrain = fieldwork.importedLayers().comparison();
    if (comparedTerrain.isEmpty()) {
      return row(
          shownWhile(
              ownsTerrain,
              button(
                  "field.compare.choose",
                  MaterialDesignF.FOLDER_OPEN_OUTLINE,
                  this::choose,
                  Styles.SMALL,
                  Styles.ACCENT)));
    }
    Node own =
        row(
            iconOnly(
                button(
                    "field.compare.swap",
                    MaterialDesignS.SWAP_HORIZONTAL,
                    () -> set(comparedTerrain.map(ComparedTerrain::swapped)),
                    Styles.SMALL)),
            iconOnly(
                button(
                    "field.compare.remove",
                    MaterialDesignT.TRASH_CAN_OUTLINE,
                    () -> set(Optional.empty()),
                    Styles.SMALL)));
    return row(word("before"), time, word("after"), difference, shownWhile(ownsTerrain, own));
  }

  private void slide(double later) {
    if (!showing) {
      tools.setLaterShare(later, System.nanoTime());
    }
  }

  private static Label word(String role) {
    Label word = label(Messages.of("field.chart." + role));
    word.setMinWidth(Region.USE_PREF_SIZE);
    return word;
  }

  private void choose() {
    fileDialogs
        .titled("field.compare.title")
        .open()
        .ifPresent(
            file ->
                jobs.run(
                    Messages.of("open.opening", 1, String.valueOf(file.getFileName())),
                    Messages.of("field.compare.failed"),
                    progress -> {
                      OpenedTerrain other =
                          TerrainFiles.read(
                              List.of(file),
                              ReadOptions.DEFAULTS,
                              share -> progress.accept(share / 2));
                      TerrainChange change =
                          TerrainChange.between(
                              viewport.landscape().terrain(),
                              other.terrain(),
                              share -> progress.accept(0.5 + share / 2));
                      return Map.entry(
                          new ComparedTerrain(
                              change,
                              EARLIER
                                  .matcher(file.getFileName() + " " + other.terrain().name())
                                  .find(),
                              TerrainWarning.of(other, TerrainReading.UNSTATED)),
                          other.notices());
                    },
                    read -> {
                      set(Optional.of(read.getKey()));
                      read.getValue().forEach(notice -> toasts.show(notice.message()));
                    }));
  }

  private void set(Optional<ComparedTerrain> comparedTerrain) {
    fieldwork.changeImportedLayers(
        importedLayers -> importedLayers.withComparison(comparedTerrain));
    fieldwork.changeLayers(
        it ->
            it.withBlend(0)
                .withColours(
                    comparedTerrain.isPresent() ? Look.Colours.CHANGE : Look.Colours.HEIGHT));
  }
}
