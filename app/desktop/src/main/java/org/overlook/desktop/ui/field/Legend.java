package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.overlook.core.field.GroundPainter;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.PaintedLandscape;
import org.overlook.core.field.Units;
import org.overlook.core.field.map.MapContours;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.AspectTint;
import org.overlook.terrain.shade.ChangeTint;
import org.overlook.terrain.shade.SlopeTint;

/** Says what the colours and the lines on the ground mean. */
final class Legend extends VBox {
  private static final int WIDTH_PIXELS = 200;
  private static final int HEIGHT_PIXELS = 9;

  /** A label, some share of the way along the ramp. */
  private record Tick(double share, String words) {}

  private List<Object> shown = List.of();

  Legend() {
    withSheet("field", styled(this, "floating", "legend")).setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMouseTransparent(true);
  }

  /**
   * Rebuilds the legend if need be. Heights in 3D with no contours and no large map need no ramp.
   */
  void show(LayerSettings layerSettings, PaintedLandscape paint, boolean mapped, Units units) {
    List<Object> wanted =
        List.of(
            layerSettings,
            mapped,
            paint.in3d().paintLayers().colours(),
            paint.in3d().drape(),
            units);
    if (wanted.equals(shown)) {
      return;
    }
    shown = wanted;

    boolean lined = layerSettings.contours() || (mapped && layerSettings.mapContours());
    Terrain terrain = paint.in3d().terrain();
    getChildren().clear();
    switch (layerSettings.colours()) {
      case HEIGHT -> {
        if ((mapped || lined) && paint.in3d().drape().isEmpty()) {
          heights(paint.in3d(), units);
        }
      }
      case PLAIN -> {}
      case SLOPE ->
          ramp(
              "SLOPE",
              SlopeTint.RAMP::at,
              quarters(share -> Math.round(share * SlopeTint.STEEPEST_DEGREES) + "°"));
      case ASPECT ->
          ramp(
              "ASPECT",
              AspectTint.RAMP::at,
              quarters(share -> Messages.of("field.facing", 4 * share)));
      case CHANGE ->
          paint.in3d().paintLayers().colours().stream()
              .filter(ChangeTint.class::isInstance)
              .map(ChangeTint.class::cast)
              .forEach(tint -> changes(tint, units));
    }
    if (lined) {
      MapContours contours = GroundPainter.mapContours(terrain, layerSettings);
      line("contour", Messages.of("field.legend.contours", contours.interval(), contours.unit()));
    }
    if (layerSettings.streams()) {
      line("stream", Messages.of("field.legend.streams"));
    }
    setVisible(!getChildren().isEmpty());
  }

  private void heights(Landscape landscape, Units units) {
    HeightGrid.Summary heights = landscape.terrain().heights().summary();
    double low = heights.minMetres();
    double range = heights.maxMetres() - low;
    ramp(
        "HEIGHT",
        share -> landscape.tint().colourAt(low + share * range),
        LegendTicks.between(low, heights.maxMetres(), units).stream()
            .map(metres -> new Tick((metres - low) / range, units.height(metres)))
            .toList());
  }

  private void changes(ChangeTint tint, Units units) {
    ramp(
        "CHANGE",
        ChangeTint.RAMP::at,
        LegendTicks.aroundZero(tint.metresAt(1), units).stream()
            .map(metres -> new Tick(tint.shareAt(metres), units.change(metres)))
            .toList());
  }

  private static List<Tick> quarters(DoubleFunction<String> words) {
    return IntStream.rangeClosed(0, 4)
        .mapToObj(i -> new Tick(i / 4.0, words.apply(i / 4.0)))
        .toList();
  }

  private void ramp(String name, DoubleToIntFunction colour, List<Tick> ticks) {
    WritableImage image = new WritableImage(WIDTH_PIXELS, HEIGHT_PIXELS);
    int[] line =
        IntStream.range(0, WIDTH_PIXELS)
            .map(x -> 0xff000000 | colour.applyAsInt(x / (WIDTH_PIXELS - 1.0)))
            .toArray();
    image
        .getPixelWriter()
        .setPixels(0, 0, WIDTH_PIXELS, HEIGHT_PIXELS, PixelFormat.getIntArgbInstance(), line, 0, 0);
    ImageView bar = new ImageView(image);
    Pane values = new Pane();
    values.setPrefWidth(WIDTH_PIXELS);
    for (Tick tick : ticks) {
      Label words = label(tick.words());
      double x = tick.share() * WIDTH_PIXELS;
      words
          .translateXProperty()
          .bind(
              words
                  .widthProperty()
                  .map(
                      width ->
                          Math.rint(
                              Math.max(
                                  0,
                                  Math.min(
                                      WIDTH_PIXELS - width.doubleValue(),
                                      x - width.doubleValue() / 2)))));
      values.getChildren().add(words);
    }
    getChildren().addAll(label(Messages.of("field.legend." + name), Styles.TEXT_BOLD), bar, values);
  }

  private void line(String style, String text) {
    getChildren().add(new Label(text, styled(new Region(), "swatch", style)));
  }
}
