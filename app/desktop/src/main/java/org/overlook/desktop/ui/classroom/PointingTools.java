package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.overlook.core.classroom.leading.ClassPin;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.viewport.ToolColumn;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.geo.MapPoint;

/** The laser pointer and the pins: shown to all, and worked by whoever leads. */
final class PointingTools {
  /**
   * The pointer's place arrives 20 times a second, and the dot glides to each over about this long.
   */
  private static final double GLIDE_NANOS = 50e6;

  private final Viewport viewport;
  private final LeadClient lead;
  private final BooleanProperty mayPoint = new SimpleBooleanProperty();
  private final TextField wording = new TextField();
  private final VBox list = styled(new VBox(), "pin-list");
  private final Label full = paragraph(Messages.of("pin.full", ClassPin.MOST), Styles.WARNING);
  private final ToggleButton laser;
  private final ToggleButton pinning;
  private List<ClassPin> pins = List.of();
  private Optional<MapPoint> dot = Optional.empty();
  private long lastNanos;

  PointingTools(Viewport viewport, LeadClient lead) {
    this.viewport = viewport;
    this.lead = lead;
    ToolColumn tools = viewport.tools();
    Node hint = styled(new VBox(paragraph(Messages.of("laser.how"))), "floating", "tool-card");
    laser = tools.add("laser.tool", MaterialDesignL.LASER_POINTER, mayPoint, hint);
    pinning = tools.add("pin.tool", MaterialDesignM.MAP_MARKER_PLUS_OUTLINE, mayPoint, pinCard());
    pinning
        .selectedProperty()
        .addListener(
            (changed, was, on) ->
                viewport.onGroundClick(on ? Optional.of(this::pin) : Optional.empty()));
  }

  void frame(long frameNanos) {
    Optional<MapPoint> aim = Optional.empty();
    if (laser.isSelected()) {
      aim = laser.isFocusVisible() ? viewport.lookedAt() : viewport.pointedAt();
    }
    lead.point(aim);
    double share = 1 - Math.exp(-(frameNanos - lastNanos) / GLIDE_NANOS);
    lastNanos = frameNanos;
    dot = lead.pointer().map(goal -> glide(dot.orElse(goal), goal, share));
    viewport.setDrawing(
        "pointer", dot.flatMap(at -> mapSymbol(MapSymbol.Kind.POINTER, at, "")).stream().toList());
  }

  void refresh() {
    mayPoint.set(lead.rules().mayPoint(lead.ownId()));
    if (!lead.pins().equals(pins)) {
      pins = lead.pins();
      full.setVisible(pins.size() >= ClassPin.MOST);
      list.getChildren().setAll(pins.stream().map(this::line).toList());
      viewport.setDrawing(
          "pins",
          pins.stream()
              .flatMap(it -> mapSymbol(MapSymbol.Kind.PIN, it.point(), it.label()).stream())
              .toList());
    }
  }

  void close() {
    viewport.tools().remove(laser);
    viewport.tools().remove(pinning);
    viewport.setDrawing("pins", List.of());
    viewport.setDrawing("pointer", List.of());
  }

  private Node pinCard() {
    Runnable pinMiddle = () -> viewport.lookedAt().ifPresent(this::pin);
    wording.setPromptText(Messages.of("pin.example"));
    wording.setOnAction(entered -> pinMiddle.run());
    wording.setTextFormatter(
        new TextFormatter<>(
            edit -> edit.getControlNewText().length() <= ClassPin.LONGEST_LABEL ? edit : null));
    full.setVisible(false);
    full.managedProperty().bind(full.visibleProperty());
    ScrollPane scroll = new ScrollPane(list);
    scroll.setFitToWidth(true);
    return styled(
        new VBox(
            field("pin.label", wording),
            paragraph(Messages.of("pin.how"), "hint"),
            wide(button("pin.middle", pinMiddle)),
            full,
            shownWhile(Bindings.isNotEmpty(list.getChildren()), scroll)),
        "floating",
        "tool-card");
  }

  private Node line(ClassPin pin) {
    return row(
        wide(label(pin.label())),
        iconOnly(
            button(
                "pin.remove", MaterialDesignC.CLOSE, () -> lead.unpin(pin), Styles.FLAT, "tiny")));
  }

  private void pin(MapPoint point) {
    String typed = wording.getText();
    lead.pin(point, typed.isBlank() ? Messages.of("pin.unnamed", pins.size() + 1) : typed);
    if (pins.size() < ClassPin.MOST) {
      wording.clear();
    }
  }

  private Optional<MapSymbol> mapSymbol(MapSymbol.Kind kind, MapPoint point, String text) {
    return MapSymbol.on(viewport.landscape().airspace().terrain(), kind, point, text);
  }

  private static MapPoint glide(MapPoint from, MapPoint to, double share) {
    return from.distanceTo(to) < 0.05 ? to : from.towards(to, share);
  }
}
