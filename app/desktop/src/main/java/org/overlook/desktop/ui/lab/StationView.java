package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.map.MapView;
import org.overlook.desktop.render.scene.AdaptiveQuality;
import org.overlook.desktop.render.scene.ChunkedGround;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.geo.Vector3;

/** One station's screen: its aircraft from behind or, without 3D, from above on a moving map. */
final class StationView extends StackPane {
  /** The quality is fixed, so that no change of detail can be taken for stutter. */
  private static final AdaptiveQuality.Level QUALITY =
      new AdaptiveQuality.Level(AdaptiveQuality.FINEST_PIXELS, false);

  private static final int MAP_PIXELS = 2400;

  private final Consumer<View> drawing;

  StationView(String key, Landscape landscape, Executor workers) {
    drawing = TerrainView.available() ? scene(landscape, workers) : map(landscape, workers);
    Label caption = label(Messages.of(key), "floating", "caption");
    setAlignment(caption, Pos.TOP_LEFT);
    styled(this, "picture").getChildren().add(styled(new StackPane(caption), "overlay"));
    setId(key.replace('.', '-'));
    setAccessibleText(Messages.of(key));
    setMinSize(0, 0);
    setPrefSize(1, 1);
  }

  void draw(View view) {
    drawing.accept(view);
  }

  private Consumer<View> scene(Landscape landscape, Executor workers) {
    TerrainView scene = new TerrainView(landscape, new ChunkedGround(landscape, workers));
    getChildren().add(scene);
    return view -> scene.draw(view, List.of(), QUALITY);
  }

  /** The map turns under the aircraft, since a frame's turn shows far better than its travel. */
  private Consumer<View> map(Landscape landscape, Executor workers) {
    MapView map = new MapView(landscape.terrain(), workers);
    map.setManaged(false);
    map.resize(MAP_PIXELS, MAP_PIXELS);

    Affine placing = new Affine();
    map.getTransforms().add(placing);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    getChildren().addAll(map, styled(new Polygon(0, -16, 11, 12, 0, 6, -11, 12), "aircraft"));
    double metresAPixel = map.mapExtent().metresPerPixel();
    return view -> {
      map.paint(landscape, Optional.empty(), System.nanoTime());
      Vector3 at = view.pose().position();
      placing.setToTransform(1, 0, getWidth() / 2, 0, 1, getHeight() / 2);
      placing.appendRotation(-view.pose().headingDegrees());
      placing.appendTranslation(
          -MAP_PIXELS / 2.0 - at.east() / metresAPixel,
          -MAP_PIXELS / 2.0 + at.north() / metresAPixel);
    };
  }
}
