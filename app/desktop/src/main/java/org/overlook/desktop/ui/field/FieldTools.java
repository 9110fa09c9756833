package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.Layers;
import org.overlook.core.field.Study;
import org.overlook.core.field.Waterworks;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Pills;
import org.overlook.desktop.ui.kit.PopOvers;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Units;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Look;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/** The strip of field tools over a viewport, and all that they put on the ground. */
public final class FieldTools {
  /** How far a click may miss a stream. */
  private static final double SNAP_PIXELS = 14;

  private final Viewport viewport;
  private final Fieldwork fieldwork;
  private final Shell shell;
  private final BooleanBinding steering;
  private final Measuring measuring;
  private final Overlays overlays;
  private final Colouring colouring;
  private final Map<Study.Tool, ToggleButton> tools = new EnumMap<>(Study.Tool.class);
  private final Pills<Look.Layout> layouts;
  private final Label exaggeration = label("", "exaggeration");

  private final HBox strip = withSheet("field", styled(new HBox(), "strip"));
  private Study.Tool held = Study.Tool.NONE;
  private Units units;

  /** One who is steering may measure and change layers; the master may also bring files. */
  public FieldTools(
      Viewport viewport, Shell shell, BooleanBinding steering, BooleanBinding master) {
    this.viewport = viewport;
    this.fieldwork = viewport.session().fieldwork();
    this.shell = shell;
    this.steering = steering;
    units = shell.preferences().units();
    fieldwork.relayer(it -> it.withFeet(units == Units.FEET));
    Terrain terrain = viewport.landscape().terrain();
    Waterworks waterworks = new Waterworks(terrain);
    measuring = new Measuring(viewport, shell, waterworks, master);
    overlays = new Overlays(viewport, shell);
    colouring = new Colouring(viewport, shell.jobs(), shell.preferences(), waterworks);
    layouts =
        new Pills<>(
            List.of(Look.Layout.values()), Look.Layout.INSET, it -> Words.of("field.layout." + it));
    layouts.onChange(layout -> fieldwork.relayer(it -> it.withLayout(layout)));
    exaggeration.setMinWidth(Region.USE_PREF_SIZE);
    exaggeration.setTooltip(new Tooltip(Words.of("field.exaggeration.hint")));

    Button layers =
        pane(
            "field.layers",
            MaterialDesignL.LAYERS_OUTLINE,
            () -> new LayersPane(fieldwork, terrain));
    Button places =
        pane(
            "field.places",
            MaterialDesignM.MAP_SEARCH_OUTLINE,
            () -> new PlacesPane(overlays, master.get()));
    Button notes =
        button(
            "notes.open",
            MaterialDesignN.NOTEBOOK_EDIT_OUTLINE,
            () -> new NotesSheet(viewport, shell, measuring.finding().summary()).show(),
            Styles.FLAT);
    for (Node own : List.of(layers, layouts)) {
      own.disableProperty().bind(steering.not());
    }
    layouts.setVisible(TerrainView.available());
    strip
        .getChildren()
        .addAll(measures(), spring(), colouring.busy, places, notes, layers, exaggeration, layouts);
    strip
        .widthProperty()
        .addListener(
            (resized, was, now) ->
                strip.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("narrow"), now.doubleValue() < 1270));
  }

  public Node strip() {
    return strip;
  }

  public void openOverlays(List<Path> files) {
    overlays.open(files);
  }

  /** Call it for each frame. */
  public void frame(long nowNanos) {
    heedUnits();
    Layers layers = fieldwork.layers().get();
    tools.forEach(
        (tool, button) -> {
          button.setDisable(!mayUse(tool));
          boolean inUse = fieldwork.hasToolInHand() && fieldwork.study().get().tool() == tool;
          if (button.isSelected() && !(inUse && mayUse(tool))) {
            button.setSelected(false);
          }
        });
    measuring.frame(held, steering.get(), mayUse(fieldwork.study().get().tool()), nowNanos);
    overlays.frame();
    // A rider's layers are the instructor's, but Watershed is no use without streams.
    boolean needsStreams = !steering.get() && held == Study.Tool.WATERSHED;
    colouring.frame(
        needsStreams ? layers.withStreams(true) : layers, measuring.finding(), nowNanos);
    layouts.show(layers.layout());
    exaggeration.setText(Words.of("field.heights", viewport.session().exaggeration()));
  }

  private boolean mayUse(Study.Tool tool) {
    return fieldwork.mayUse(tool, steering.get());
  }

  /** Contours are counted in the units of whoever chose the layers. */
  private void heedUnits() {
    Units chosen = shell.preferences().units();
    if (units != chosen) {
      units = chosen;
      fieldwork.relayer(it -> it.withFeet(chosen == Units.FEET).withInterval(0));
    }
  }

  private HBox measures() {
    return styled(
        new HBox(
            tool(Study.Tool.PROBE, MaterialDesignC.CROSSHAIRS_GPS),
            tool(Study.Tool.RULER, MaterialDesignR.RULER),
            tool(Study.Tool.AREA, MaterialDesignV.VECTOR_POLYGON),
            tool(Study.Tool.PROFILE, MaterialDesignC.CHART_AREASPLINE),
            tool(Study.Tool.RAINDROP, MaterialDesignW.WATER_OUTLINE),
            tool(Study.Tool.WATERSHED, MaterialDesignS.SOURCE_MERGE),
            tool(Study.Tool.FLOOD, MaterialDesignW.WAVES),
            tool(Study.Tool.VIEWSHED, MaterialDesignB.BINOCULARS),
            tool(Study.Tool.CHANGE, MaterialDesignC.COMPARE)),
        "measures");
  }

  private ToggleButton tool(Study.Tool tool, Ikon icon) {
    ToggleButton button = toggle("field.tool." + tool, Styles.FLAT);
    button.setGraphic(new FontIcon(icon));
    button.setTooltip(new Tooltip(button.getText() + ". " + Words.of("field.how." + tool)));
    button.setOnAction(
        pressed -> {
          if (!button.isSelected()) {
            fieldwork.restudy(it -> Study.NONE);
          }
        });
    button.selectedProperty().addListener((changed, was, on) -> hold(on ? tool : Study.Tool.NONE));
    viewport.tools().adopt(button);
    tools.put(tool, button);
    return button;
  }

  private void hold(Study.Tool tool) {
    held = tool;
    fieldwork.setToolInHand(tool != Study.Tool.NONE);
    viewport.onGroundClick(tool == Study.Tool.NONE ? Optional.empty() : Optional.of(this::touch));
    if (tool != Study.Tool.NONE && fieldwork.study().get().tool() != tool) {
      fieldwork.restudy(it -> measuring.knobs.first(tool));
    }
    if (tool == Study.Tool.WATERSHED) {
      fieldwork.relayer(it -> it.withStreams(true));
    }
  }

  private void touch(MapPoint point) {
    Study present = measuring.knobs.present(System.nanoTime());
    // A student's clicks start a path of their own, and do not go on with the instructor's.
    Study touched = (fieldwork.study().isOwn() ? present : present.at(List.of())).touched(point);
    // From a pin, Watershed looks no further for a stream than a lesson's key does.
    double snap = viewport.isMarked(point) ? 0 : SNAP_PIXELS * viewport.metresPerPixelAt(point);
    fieldwork.restudy(
        it -> held == Study.Tool.WATERSHED && snap >= 0 ? touched.withMetres(snap, 0) : touched);
  }

  private static Button pane(String key, Ikon icon, Supplier<Node> content) {
    Button button = PopOvers.button(key, icon, content);
    button.setContentDisplay(ContentDisplay.LEFT);
    return button;
  }
}
