package org.overlook.terrain.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * Resamples a window onto square cells when its own rows and columns bend too far for a {@link
 * Placement}, as on a polar cap.
 */
final class Regridding {
  private static final int SAMPLES = 24;
  private static final int MOST_CELLS = 1 << 22;

  private final SourceTile tile;
  private final CellWindow window;
  private final LocalFrame frame;
  private final double reachMetres;

  /** Throws {@link IllegalArgumentException} if the window does not lie on its globe. */
  Regridding(SourceTile tile, CellWindow window) {
    this.tile = tile;
    this.window = window;
    List<Place> places = new ArrayList<>();
    for (int j = 0; j <= SAMPLES; j++) {
      for (int i = 0; i <= SAMPLES; i++) {
        places.add(
            tile.placeOf(
                window.left() + (window.columns() - 1.0) * i / SAMPLES,
                window.top() + (window.rows() - 1.0) * j / SAMPLES));
      }
    }
    this.frame = new LocalFrame(middleOf(places), tile.body());
    this.reachMetres =
        tile.cellMetres(window, 0, 1)
            + places.stream()
                    .map(frame::toMap)
                    .mapToDouble(it -> Math.max(Math.abs(it.east()), Math.abs(it.north())))
                    .max()
                    .orElseThrow()
                * 1.01;
  }

  double spanMetres() {
    return 2 * reachMetres;
  }

  /** Builds the terrain from the window's heights, as {@code downsampler} has read them. */
  Terrain of(String name, HeightGrid heights, Downsampler downsampler) {
    double cell =
        Math.max(
            tile.cellMetres(window, 0, 1) * Downsampler.factorFor(window),
            spanMetres() / Math.sqrt(MOST_CELLS));
    int side = (int) Math.ceil(spanMetres() / cell);
    Placement placement = Placement.even(side, side, cell, cell);
    float[] metres = new float[side * side];
    IntStream.range(0, metres.length)
        .parallel()
        .forEach(
            i ->
                metres[i] =
                    (float)
                        heightAt(
                            frame.toPlace(placement.toMap(i % side, Math.floorDiv(i, side))),
                            heights,
                            downsampler));
    return new Terrain(name, new HeightGrid(side, side, metres), placement, Optional.of(frame));
  }

  private double heightAt(Place place, HeightGrid heights, Downsampler downsampler) {
    GridPoint cell;
    try {
      cell = tile.cellOf(place);
    } catch (IllegalArgumentException outside) {
      return Double.NaN;
    }
    double row = downsampler.reduced(cell.row() - window.top());
    double column = cell.column() - window.left();
    int turn = tile.columnsPerTurn().orElse(0);
    if (turn == 0) {
      return heights.interpolate(downsampler.reduced(column), row);
    }
    column -= turn * Math.floor(column / turn);
    double past = column - (turn - 1);
    if (past > 0 && window.columns() == turn) {
      return (1 - past) * heights.interpolate(heights.columns() - 1, row)
          + past * heights.interpolate(0, row);
    }
    return heights.interpolate(downsampler.reduced(past > 0.5 ? column - turn : column), row);
  }

  /** The mean of the directions to some places, from the centre of the globe. */
  private static Place middleOf(List<Place> places) {
    Vector3 sum =
        places.stream()
            .map(it -> Vector3.towards(it.longitudeDegrees(), it.latitudeDegrees()))
            .reduce(Vector3.ZERO, Vector3::plus);
    return new Place(
        Math.toDegrees(Math.atan2(sum.up(), Math.hypot(sum.east(), sum.north()))),
        Math.toDegrees(Math.atan2(sum.east(), sum.north())));
  }
}
