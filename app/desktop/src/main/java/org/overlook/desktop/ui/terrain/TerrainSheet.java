package org.overlook.desktop.ui.terrain;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.field.Units;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.LikelySystems;
import org.overlook.terrain.geo.HeightUnit;

/** Shows what a terrain's file held and what had to be assumed, with fields to correct that. */
final class TerrainSheet {
  private final Jobs jobs;
  private final Sheets sheets;
  private final Preferences preferences;
  private final TerrainOpener opener;
  private final TerrainSource source;
  private final OpenedTerrain opened;
  private final Landscape landscape;
  private final boolean changeable;
  private final VBox body = styled(new VBox(), "sheet-body", "wide");
  private final ChoiceBox<String> unit = new ChoiceBox<>();
  private final TextField voidValue = new TextField();
  private final TextField system = new TextField();
  private final Label heights = paragraph("", Styles.TEXT_BOLD);
  private final Label errorLabel = paragraph("", Styles.DANGER);

  TerrainSheet(
      Jobs jobs,
      Sheets sheets,
      Preferences preferences,
      TerrainOpener opener,
      TerrainSource source,
      Landscape landscape,
      boolean inClass) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.preferences = preferences;
    this.opener = opener;
    this.source = source;
    this.opened = source.opened();
    this.landscape = landscape;
    this.changeable = !inClass && !source.files().isEmpty();
    body.getChildren().add(facts());
    opened
        .warnings()
        .forEach(warning -> body.getChildren().add(wide(paragraph(warning, "caution"))));
    if (changeable) {
      body.getChildren()
          .addAll(
              corrections(),
              shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel),
              actions());
      opened
          .unplacedCentre()
          .ifPresent(
              centre ->
                  body.getChildren().add(body.getChildren().size() - 2, likelySystems(centre)));
    }
  }

  void show() {
    Button close = button("sheet.close", sheets::close);
    String title = landscape.terrain().name();
    if (changeable) {
      sheets.show(title, body, close, button("terrain.apply", this::apply, Styles.ACCENT));
    } else {
      sheets.show(title, body, close);
    }
  }

  private Node facts() {
    OpenedTerrain.FileGrid grid = opened.grid();
    Units units = preferences.units();
    showHeights(opened.heightUnit());
    GridPane table = styled(new GridPane(), "facts");
    addFact(table, "terrain.heights", heights);
    addFact(
        table,
        "terrain.size",
        paragraph(
            Messages.of(
                "terrain.size.value",
                units.distance(grid.columns() * grid.cellXMetres()),
                units.distance(grid.rows() * grid.cellYMetres()),
                grid.columns(),
                grid.rows(),
                units.distance(grid.cellYMetres()))));
    addFact(table, "terrain.format", paragraph(opened.format()));
    boolean placed = landscape.terrain().frame().isPresent();
    addFact(
        table,
        "terrain.system",
        paragraph(placed ? opened.crs() : Messages.of("terrain.unplaced")));
    if (!landscape.terrain().body().isEarth()) {
      addFact(
          table,
          "terrain.body",
          paragraph(StringUtils.capitalize(landscape.terrain().body().name())));
    }
    return table;
  }

  private static void addFact(GridPane table, String key, Label value) {
    Label name = label(Messages.of(key), Styles.TEXT_MUTED);
    name.setMinWidth(Region.USE_PREF_SIZE);
    name.setLabelFor(value);
    table.addRow(table.getRowCount(), name, value);
  }

  /** What the heights come to in a unit, so that a teacher can tell the right one by the summit. */
  private void showHeights(HeightUnit supposed) {
    double scale = supposed.metres() / opened.heightUnit().metres();
    double low = scale * opened.grid().summary().minMetres();
    double high = scale * opened.grid().summary().maxMetres();
    heights.setText(
        Messages.of(
            "terrain.heights.value",
            Units.METRIC.height(low),
            Units.METRIC.height(high),
            Units.FEET.height(low),
            Units.FEET.height(high)));
  }

  private Node corrections() {
    for (HeightUnit each : HeightUnit.values()) {
      unit.getItems().add(each.label());
    }
    unit.setValue(opened.heightUnit().label());
    unit.valueProperty().addListener((changed, was, now) -> showHeights(chosenUnit()));
    voidValue.setPromptText(
        opened.voidValue().isPresent() ? written(opened.voidValue().getAsDouble()) : "");
    source.options().voidValue().ifPresent(value -> voidValue.setText(written(value)));
    voidValue.setPrefColumnCount(8);
    system.setPromptText(Messages.of("terrain.system.example"));
    system.setText(source.options().coordinateSystem().orElse(""));
    return row(
        field("terrain.unit", unit),
        field("terrain.void", voidValue),
        wide(field("terrain.crs", system)));
  }

  /** A list of coordinate systems that fit the file. Choosing one fills in the system's field. */
  private Node likelySystems(Coordinates centre) {
    ComboBox<String> likely = wide(new ComboBox<>());

    likely.setPromptText(Messages.of("terrain.likely.looking"));
    jobs.quietly(
        () -> LikelySystems.of(centre),
        found -> {
          likely.setPromptText(Messages.of("terrain.likely.count", found.size()));
          found.forEach(
              it ->
                  likely
                      .getItems()
                      .add(
                          Messages.of(
                              "terrain.likely.one",
                              it.name(),
                              it.place().latitudeDegrees(),
                              it.place().longitudeDegrees())));
          likely.setOnAction(
              chosen ->
                  system.setText(
                      "EPSG:" + found.get(likely.getSelectionModel().getSelectedIndex()).code()));
        });
    return field("terrain.likely", likely);
  }

  private Node actions() {
    FlowPane actions = new FlowPane(8, 8);
    actions
        .getChildren()
        .add(
            button(
                "terrain.pick",
                () -> new AreaSheet(jobs, sheets, preferences, landscape, this::readPart).show()));
    if (!opened.area().equals(ReadArea.WHOLE)) {
      actions
          .getChildren()
          .add(button("terrain.whole", () -> read(source.options().withArea(ReadArea.WHOLE))));
    }
    if (landscape.voidsFilled()) {
      actions
          .getChildren()
          .add(button("terrain.unfill", () -> opener.fillVoids(source, landscape, false)));
    } else if (landscape.block().hasHoles()) {
      actions
          .getChildren()
          .add(button("terrain.fill", () -> opener.fillVoids(source, landscape, true)));
    }
    return actions;
  }

  private void readPart(ReadArea.Fractions picked) {
    read(source.options().withArea(opened.area().part(picked)));
  }

  private void apply() {
    try {
      ReadOptions wanted =
          ReadOptionsParser.apply(source, chosenUnit(), voidValue.getText(), system.getText());
      if (wanted.equals(source.options())) {
        sheets.close();
      } else {
        read(wanted);
      }
    } catch (NumberFormatException notNumber) {
      errorLabel.setText(Messages.of("terrain.void.wrong", voidValue.getText()));
    }
  }

  private void read(ReadOptions options) {
    opener.open(
        source.files(),
        options,
        failure -> {
          errorLabel.setText(jobs.explain(failure));
          show();
        });
  }

  private HeightUnit chosenUnit() {
    return HeightUnit.named(unit.getValue()).orElseThrow();
  }

  private static String written(double value) {
    if (!Double.isFinite(value)) {
      return ReadOptionsParser.NO_VOID;
    }
    return Math.abs(value) > 1e12
        ? Double.toString(value)
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
