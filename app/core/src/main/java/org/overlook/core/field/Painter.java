package org.overlook.core.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.overlook.core.field.map.Contouring;
import org.overlook.core.world.landscape.Coats;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.analysis.contour.Contours;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.PlacedOverlay;
import org.overlook.terrain.overlay.paint.OverlayLayer;
import org.overlook.terrain.shade.AspectTint;
import org.overlook.terrain.shade.ChangeTint;
import org.overlook.terrain.shade.ContourInk;
import org.overlook.terrain.shade.Layer;
import org.overlook.terrain.shade.SlopeTint;
import org.overlook.terrain.shade.Veil;

/** Turns layers and extras into paint. That can be slow, so call it on one worker at a time. */
public final class Painter {
  private static final Layer PAPER = new Veil(0xe4e1da, 1);

  /** Under contours, the map is paler, so that they and their heights can be read. */
  private static final Layer PALE = new Veil(0xffffff, 0.3f);

  /**
   * What the ground is to show. The washes are a measurement's; water is one on the map alone. A
   * small map has no room for lines.
   */
  public record Order(
      Layers layers, Extras extras, List<Layer> washes, List<Layer> mapWashes, boolean largeMap) {}

  private final Landscape landscape;
  private final Waterworks waterworks;
  private final Memo<List<PlacedOverlay>, List<Layer>> overlays = new Memo<>();
  private final Memo<Comparison, ChangeTint> changes = new Memo<>();
  private final Memo<List<Object>, Landscape> blends = new Memo<>();
  private final Layer slope = new SlopeTint();
  private final Layer aspect = new AspectTint();

  public Painter(Landscape landscape, Waterworks waterworks) {
    this.landscape = landscape;
    this.waterworks = waterworks;
  }

  public static Contouring contouring(Terrain terrain, Layers layers) {
    HeightUnit unit = layers.feet() ? HeightUnit.FEET : HeightUnit.METRES;
    return new Contouring(
        layers.interval() > 0 ? layers.interval() : Contours.automaticInterval(terrain, unit),
        layers.feet());
  }

  public Paintwork paint(Order order, DoubleConsumer progress) {
    Layers layers = order.layers();
    Extras extras = order.extras();
    Landscape ground =
        extras
            .comparison()
            .filter(it -> layers.blend() > 0)
            .map(it -> blended(it, layers.blend()))
            .orElse(landscape)
            .withDrape(extras.drape());
    List<Layer> colours = colours(layers, extras);
    List<Layer> inks = new ArrayList<>();
    if (layers.streams()) {
      inks.add(waterworks.shown(extras.comparison(), layers.blend()).streams(progress));
    }
    inks.addAll(
        overlays.of(
            extras.overlays(),
            all ->
                all.stream()
                    .<Layer>map(it -> new OverlayLayer(it, landscape.terrain().placement()))
                    .toList()));
    Contouring contouring = contouring(landscape.terrain(), layers);
    Layer contours = new ContourInk(contouring.intervalMetres());
    return new Paintwork(
        ground.withCoats(
            new Coats(
                colours,
                order.washes(),
                joined(layers.contours() ? List.of(contours) : List.of(), inks))),
        ground.withCoats(
            new Coats(
                colours,
                joined(order.washes(), order.mapWashes()),
                order.largeMap()
                    ? joined(layers.mapContours() ? List.of(PALE, contours) : List.of(), inks)
                    : List.of())),
        Optional.of(contouring).filter(it -> layers.mapContours()));
  }

  private List<Layer> colours(Layers layers, Extras extras) {
    return switch (layers.colours()) {
      case HEIGHT -> List.of();
      case PLAIN -> List.of(PAPER);
      case SLOPE -> List.of(slope);
      case ASPECT -> List.of(aspect);
      case CHANGE ->
          extras.comparison().stream()
              .<Layer>map(both -> changes.of(both, it -> new ChangeTint(it.inOrder().difference())))
              .toList();
    };
  }

  private Landscape blended(Comparison both, double share) {
    return blends.of(
        List.of(both.fromOwn(), share),
        key -> landscape.shapedAs(Landscape.of(both.fromOwn().blend(share))));
  }

  private static List<Layer> joined(List<Layer> under, List<Layer> over) {
    return Stream.concat(under.stream(), over.stream()).toList();
  }

  /**
   * The last value made, so that the same order gives the same paint and nothing is baked twice.
   */
  private static final class Memo<K, V> {
    private Optional<Map.Entry<K, V>> last = Optional.empty();

    V of(K key, Function<K, V> make) {
      last =
          last.filter(it -> it.getKey().equals(key))
              .or(() -> Optional.of(Map.entry(key, make.apply(key))));
      return last.orElseThrow().getValue();
    }
  }
}
