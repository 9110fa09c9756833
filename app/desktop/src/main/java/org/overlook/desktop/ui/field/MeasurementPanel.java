package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.MeasurementResult;
import org.overlook.core.field.MeasuringTools;
import org.overlook.core.field.SectionTools;
import org.overlook.core.field.chart.MeasuredChart;
import org.overlook.core.ownmap.ResultShapes;
import org.overlook.desktop.render.scene.Snapshots;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;

/** The panel under the view, with what is being measured: its figures, controls and chart. */
final class MeasurementPanel extends VBox {
  final ChartPane chart = new ChartPane();

  private final Fieldwork fieldwork;
  private final MeasuringTools tools;
  private final Toasts toasts;
  private final Preferences preferences;
  private final FileDialogs fileDialogs;
  private final String terrainName;
  private final ToolControls toolControls;
  private final ComparePane comparePane;
  private final SectionControls sectionControls;
  private final ToolSwitches switches;
  private final Label title = label("", Styles.TEXT_BOLD);
  private final Label hint = wide(label("", "hint"));
  private final HBox actions = row();
  private final FlowPane facts = styled(new FlowPane(), "figures");
  private final HBox saving = row();
  private final Label cautions = label("", Styles.WARNING, "cautions");
  private final StackPane controls = new StackPane();
  private final ProgressBar progress = new ProgressBar(0);
  private final Button close;
  private List<Object> controlsShownFor = List.of();
  private Optional<MeasuredChart> charted = Optional.empty();

  MeasurementPanel(
      Viewport viewport,
      MeasuringTools tools,
      Toasts toasts,
      Preferences preferences,
      FileDialogs fileDialogs,
      ToolControls toolControls,
      ComparePane comparePane) {
    this.fieldwork = viewport.session().fieldwork();
    this.tools = tools;
    this.toasts = toasts;
    this.preferences = preferences;
    this.fileDialogs = fileDialogs;
    this.terrainName = viewport.landscape().terrain().name();
    this.toolControls = toolControls;
    this.comparePane = comparePane;
    sectionControls = new SectionControls(tools.sections());
    switches = new ToolSwitches(tools);
    title.setMinWidth(USE_PREF_SIZE);
    progress.setAccessibleText(Messages.of("field.working"));
    progress.managedProperty().bind(progress.visibleProperty());
    chart.managedProperty().bind(chart.visibleProperty());
    facts.setId("field-facts");
    facts.setMinWidth(0);
    saving.setVisible(false);
    saving.setMinWidth(USE_PREF_SIZE);
    HBox figures = row(wide(facts), saving);
    figures.managedProperty().bind(facts.managedProperty());
    close =
        iconOnly(
            button(
                "field.close",
                MaterialDesignC.CLOSE,
                () -> fieldwork.changeMeasurement(it -> Measurement.NONE),
                Styles.FLAT,
                "tiny"));
    withSheet("field", styled(this, "dock"))
        .getChildren()
        .addAll(
            row(title, hint, progress, actions, close),
            switches,
            figures,
            shownWhile(Bindings.isNotEmpty(controls.getChildren()), controls),
            chart);
  }

  /**
   * Shows a tool's hint, buttons and controls. They are rebuilt only when something has changed.
   */
  void showControlsFor(Measurement shown, boolean held, boolean steering, boolean allowed) {
    Measurement.Tool tool = shown.tool();
    // A following student may not change or close the instructor's measurement.
    close.setVisible(held || steering || fieldwork.keepsMeasurement());
    boolean adjustable = allowed && close.isVisible();
    switches.show(adjustable ? tools.switches() : List.of());
    List<Object> wanted =
        List.of(
            tool,
            shown.hasChart(),
            held,
            adjustable,
            fieldwork.importedLayers(),
            preferences.units());
    if (wanted.equals(controlsShownFor) || tool == Measurement.Tool.NONE) {
      return;
    }
    controlsShownFor = wanted;
    boolean lacking = tools.lacksSurvey(tool);
    title.setText(Messages.of("field.tool." + tool));
    hint.setText(tools.hint(tool));
    facts.setManaged(!lacking);
    chart.setVisible(shown.hasChart());
    actions.getChildren().clear();
    if (held && tool.takesPath() && !lacking) {
      actions
          .getChildren()
          .addAll(
              action("field.undo", () -> tools.undoPoint(System.nanoTime())),
              action("field.again", () -> tools.clearPoints(System.nanoTime())));
    }
    if (chart.isVisible()) {
      actions
          .getChildren()
          .addAll(action("field.csv", this::saveCsv), action("field.png", this::savePng));
    }
    controls
        .getChildren()
        .setAll(
            !adjustable
                ? List.of()
                : switch (tool) {
                  case PROFILE -> List.of(sectionControls);
                  case FLOOD -> List.of(toolControls.flood());
                  case VIEWSHED -> List.of(toolControls.viewshed());
                  case CHANGE -> List.of(comparePane.controls());
                  default -> List.<Node>of();
                });
  }

  /** Adds buttons that show whenever there are figures. */
  void addBesideFigures(Node buttons) {
    saving.getChildren().add(buttons);
  }

  void show(MeasurementResult measurementResult) {
    saving.setVisible(ResultShapes.canSave(measurementResult));
    facts
        .getChildren()
        .setAll(
            measurementResult.facts().stream()
                .map(fact -> field(fact.key(), label(fact.value(), "reading")))
                .toList());
    cautions.setText(String.join(" ", measurementResult.cautions()));
    cautions.setTooltip(new Tooltip(cautions.getText()));
    if (!measurementResult.cautions().isEmpty()) {
      facts.getChildren().add(cautions);
    }
    charted = measurementResult.chart();
    chart.show(charted);
  }

  void showSection(Measurement present) {
    sectionControls.show(SectionTools.controlsOf(present));
    chart.setTall(present.section().tall());
  }

  void show(OptionalDouble share) {
    progress.setVisible(share.isPresent());
    progress.setProgress(share.orElse(0));
  }

  private static Button action(String key, Runnable action) {
    return button(key, action, Styles.SMALL, Styles.FLAT);
  }

  private void saveCsv() {
    withChart(
        it ->
            fileDialogs
                .titled("field.csv.title")
                .save(terrainName + " " + it.kind(), ".csv", working -> it.csv()));
  }

  private void savePng() {
    String typed = controls.getChildren().contains(sectionControls) ? sectionControls.title() : "";
    withChart(
        it -> {
          BufferedImage picture = ChartPane.picture(it.picture(typed));
          fileDialogs
              .titled("field.png.title")
              .save(
                  typed.isBlank() ? terrainName + " " + it.kind() : typed,
                  ".png",
                  working -> Snapshots.encode(picture, "png"));
        });
  }

  private void withChart(Consumer<MeasuredChart> save) {
    charted.ifPresentOrElse(save, () -> toasts.show(Messages.of("field.nothing")));
  }
}
