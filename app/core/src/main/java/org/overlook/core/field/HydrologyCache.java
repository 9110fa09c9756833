package org.overlook.core.field;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.analysis.water.Drainage;
import org.overlook.terrain.analysis.water.Flood;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.Polyline;
import org.overlook.terrain.overlay.paint.LineLayer;
import org.overlook.terrain.shade.ShadeLayer;

/** A terrain's drainage and flood, prepared when they are first wanted. Safe on any thread. */
public final class HydrologyCache {
  private static final int STREAM_BLUE = 0x1b6fc2;

  private record Blended(TerrainChange change, double share, HydrologyCache cache) {}

  private final Terrain terrain;
  private volatile @Nullable Blended blended;
  private @Nullable Drainage drainage;
  private @Nullable ShadeLayer streams;
  private @Nullable Flood flood;
  private Optional<MapPoint> source = Optional.empty();

  public HydrologyCache(Terrain terrain) {
    this.terrain = terrain;
  }

  public Terrain terrain() {
    return terrain;
  }

  /** The cache for the ground as it is shown, which may be blended towards another survey. */
  public HydrologyCache shown(Optional<ComparedTerrain> comparedTerrain, double blend) {
    if (comparedTerrain.isEmpty() || blend == 0) {
      return this;
    }
    TerrainChange change = comparedTerrain.get().fromOwn();
    Blended last = blended;
    if (last == null || !last.change().equals(change) || last.share() != blend) {
      last = new Blended(change, blend, new HydrologyCache(change.blend(blend)));
      blended = last;
    }
    return last.cache();
  }

  public synchronized Drainage drainage(DoubleConsumer progress) {
    if (drainage == null) {
      drainage = Drainage.of(terrain, progress);
    }
    return drainage;
  }

  /** The streams as a layer. Each is drawn wider as it drains more. */
  public synchronized ShadeLayer streams(DoubleConsumer progress) {
    if (streams == null) {
      double least = drainage(progress).streamSquareMetres();
      List<Polyline> lines =
          drainage(progress).streams().stream()
              .map(
                  reach ->
                      new Polyline(
                          reach.points(),
                          STREAM_BLUE,
                          0.8
                              + 0.7
                                  * Math.log10(Math.max(1, reach.upstreamSquareMetres() / least))))
              .toList();
      streams = LineLayer.plain(lines, terrain.placement());
    }
    return streams;
  }

  /**
   * The flood of the ground that connects to a point, or of all the ground if there is no point.
   */
  public synchronized Flood flood(Optional<MapPoint> from, DoubleConsumer progress) {
    if (flood == null || !from.equals(source)) {
      flood =
          from.map(point -> Flood.from(terrain, point, progress))
              .orElseGet(() -> Flood.everywhere(terrain, progress));
      source = from;
    }
    return flood;
  }
}
