package org.overlook.core.session;

import java.util.List;
import java.util.Optional;
import org.overlook.core.field.Extras;
import org.overlook.core.field.Layers;
import org.overlook.core.field.Painter;
import org.overlook.core.field.Study;
import org.overlook.core.field.Waterworks;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.core.world.sun.Sun;
import org.overlook.lesson.model.Look;
import org.overlook.terrain.analysis.Cells;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.shade.Layer;
import org.overlook.terrain.shade.Sunlight;

/**
 * A stop's look as the program shows it, in a session or in a still picture.
 *
 * @param study the stop's water, which is shown as a flood that is being measured
 */
public record StopLook(Layers layers, Study study, Optional<Sun> sun) {
  public static StopLook of(Look look, LocalFrame frame) {
    return new StopLook(
        new Layers(
            look.colours(),
            true,
            look.contours(),
            look.interval(),
            look.feet(),
            look.streams(),
            look.exaggeration(),
            look.layout(),
            look.blend()),
        look.water()
            .map(
                water ->
                    new Study(
                        Study.Tool.FLOOD,
                        water.from().map(frame::toMap).stream().toList(),
                        water.levelMetres(),
                        0,
                        Study.SCENERY))
            .orElse(Study.NONE),
        look.sun().map(sun -> new Sun(sun.dayOfYear(), sun.solarHours(), 0)));
  }

  /** Paper has no map beside the picture, so a stop that is only a map has its contours in 3D. */
  public StopLook onPaper() {
    return new StopLook(
        layers
            .withMapContours(false)
            .withContours(layers.contours() || layers.layout() == Look.Layout.MAP)
            .withLayout(Look.Layout.INSET),
        study,
        sun);
  }

  /** The cells of the ground that are under the stop's water, if it has any. Takes a moment. */
  public Optional<Cells> flooded(Waterworks ground) {
    return flood()
        .map(
            water ->
                ground
                    .flood(water.points().stream().findFirst(), share -> {})
                    .at(water.metres())
                    .cells());
  }

  /** The ground with these layers and under this sun, for a still picture. Takes a moment. */
  public Landscape paint(Painter painter, Extras extras, List<Layer> washes, LocalFrame frame) {
    Landscape painted =
        painter
            .paint(new Painter.Order(layers, extras, washes, List.of(), false), share -> {})
            .in3d();
    return sun.map(it -> it.direction(frame.origin().latitudeDegrees()))
        .map(towards -> painted.withSunlight(Sunlight.real(painted.relief(), towards)))
        .orElse(painted);
  }

  Look toLook(LocalFrame frame) {
    return new Look(
        layers.colours(),
        layers.contours(),
        layers.interval(),
        layers.feet(),
        layers.streams(),
        layers.exaggeration(),
        layers.layout(),
        layers.blend(),
        sun.map(real -> new Look.Sun(real.dayOfYear(), real.solarHours())),
        flood()
            .map(
                water ->
                    new Look.Water(
                        water.metres(), water.points().stream().findFirst().map(frame::toPlace))));
  }

  private Optional<Study> flood() {
    return Optional.of(study).filter(it -> it.tool() == Study.Tool.FLOOD);
  }
}
