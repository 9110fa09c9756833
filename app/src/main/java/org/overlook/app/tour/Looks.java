package org.overlook.app.tour;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.overlook.app.field.Layers;
import org.overlook.app.field.Study;
import org.overlook.app.world.sun.Sun;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.LocalFrame;

/** Turns a stop's look into what a station shows, and back. */
public final class Looks {
  private Looks() {}

  public static Layers layers(Look look) {
    return new Layers(
        look.colours(),
        true,
        look.contours(),
        look.interval(),
        look.feet(),
        look.streams(),
        look.exaggeration(),
        look.layout(),
        look.blend());
  }

  public static Optional<Sun> sun(Look look) {
    return look.sun().map(sun -> new Sun(sun.dayOfYear(), sun.solarHours(), 0));
  }

  /** A stop's water is a flood that is being measured. */
  public static Study study(Look look, LocalFrame frame) {
    return look.water()
        .map(
            water ->
                new Study(
                    Study.Tool.FLOOD,
                    water.from().map(frame::toMap).stream().toList(),
                    water.levelMetres(),
                    0,
                    Study.SCENERY))
        .orElse(Study.NONE);
  }

  public static Set<Study.Tool> tools(Stop stop) {
    return stop.tools().stream()
        .map(tool -> Study.Tool.valueOf(tool.name()))
        .collect(Collectors.toSet());
  }

  /** What is showing, for a stop to keep. */
  public static Look of(Layers layers, Optional<Sun> sun, Study study, LocalFrame frame) {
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
        Optional.of(study)
            .filter(it -> it.tool() == Study.Tool.FLOOD)
            .map(
                flood ->
                    new Look.Water(
                        flood.metres(), flood.points().stream().findFirst().map(frame::toPlace))));
  }
}
