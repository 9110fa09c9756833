package org.overlook.desktop.ui.field;

import java.util.OptionalDouble;
import javafx.geometry.Pos;
import javafx.scene.control.ProgressIndicator;
import org.overlook.core.field.Latest;
import org.overlook.core.field.Layers;
import org.overlook.core.field.Painter;
import org.overlook.core.field.Paintwork;
import org.overlook.core.field.Waterworks;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.viewport.Viewport;

/** Keeps the ground's colours, and their legend, up with the layers and what has been measured. */
final class Colouring {
  final ProgressIndicator busy = new ProgressIndicator();

  private final Viewport viewport;
  private final Preferences preferences;
  private final Latest<Painter.Order, Paintwork> painting;
  private final Legend legend = new Legend();

  Colouring(Viewport viewport, Jobs jobs, Preferences preferences, Waterworks waterworks) {
    this.viewport = viewport;
    this.preferences = preferences;
    painting = new Latest<>(jobs::quietly, new Painter(viewport.landscape(), waterworks)::paint);
    viewport.lay(legend, Pos.TOP_RIGHT);
  }

  void frame(Layers layers, Finding finding, long nowNanos) {
    Painter.Order order =
        new Painter.Order(
            layers,
            viewport.session().fieldwork().extras(),
            finding.washes,
            finding.mapWashes,
            viewport.hasLargeMap());
    painting
        .ask(order, nowNanos)
        .ifPresent(
            paint -> {
              viewport.repaint(paint);
              legend.show(layers, paint, viewport.hasLargeMap(), preferences.units());
            });
    OptionalDouble progress = painting.progress(nowNanos);
    busy.setVisible(progress.isPresent());
    busy.setProgress(progress.orElse(0));
    legend.setOpacity(viewport.isCramped() ? 0 : 1);
  }
}
