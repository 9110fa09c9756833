package org.overlook.desktop.ui.world;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;

import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.viewport.ToolColumn;
import org.overlook.desktop.ui.viewport.Viewport;

/** Adds the sun and boulder tools to a viewport. */
public final class WorldTools {
  private final Viewport viewport;
  private final BooleanProperty mayDrop = new SimpleBooleanProperty();
  private final BoulderCard boulders;
  private final Optional<SunCard> sun;
  private final Label sunTime = label("", "floating", "sun-time");

  /**
   * Without {@code ownsTerrain}, a student sees only the sun's time, and drops boulders only if
   * allowed.
   */
  public WorldTools(Viewport viewport, BooleanBinding ownsTerrain, BooleanBinding inClass) {
    this.viewport = viewport;
    ToolColumn tools = viewport.tools();
    // The sun needs a latitude, and shows only in 3D.
    sun =
        viewport
            .landscape()
            .terrain()
            .frame()
            .filter(frame -> TerrainView.available())
            .map(
                frame ->
                    new SunCard(viewport.session().ownWorld(), frame.origin().latitudeDegrees()));
    sun.ifPresent(
        card -> {
          tools.add("sun.tool", MaterialDesignW.WEATHER_SUNNY, ownsTerrain, card);
          tools.addOnTop(
              shownWhile(ownsTerrain.not().and(sunTime.textProperty().isNotEmpty()), sunTime));
        });
    boulders = new BoulderCard(viewport, ownsTerrain, inClass);
    tools
        .add("boulder.tool", MaterialDesignL.LANDSLIDE_OUTLINE, mayDrop, boulders)
        .selectedProperty()
        .addListener(
            (changed, was, on) ->
                viewport.onGroundClick(on ? Optional.of(boulders::drop) : Optional.empty()));
  }

  /** Call it a few times a second. */
  public void refresh(long frameNanos) {
    mayDrop.set(viewport.session().world().mayDrop());
    boulders.show(viewport.session().latest().boulders().size());
    Optional<Sun> clock = viewport.session().world().sunAt(frameNanos);
    sunTime.setText(clock.map(it -> Messages.of("sun.time", SunCard.briefly(it))).orElse(""));
    sun.filter(SunCard::isVisible).ifPresent(card -> card.show(clock));
  }
}
