package org.overlook.terrain.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.grid.HeightGrid;

/** Decides which of several grids of the same ground is the elevation: by name, then by content. */
final class ElevationLayerChooser {
  private static final int SAMPLE_COLUMNS = 512;
  private static final int SAMPLE_ROWS = 32;

  /** No slope, aspect, shading or count is above this. */
  private static final double MOST_OF_A_SIDE_LAYER = 360;

  /**
   * A layer derived from heights, such as slope, is rougher than the heights by more than this
   * factor.
   */
  private static final double ROUGHER = 1.5;

  private static final double SAME_HEIGHT_METRES = 0.5;

  /**
   * Statistics of some cells from the middle of a grid.
   *
   * @param roughness the mean change of step from cell to cell, as a share of the range
   */
  private record Sample(double least, double most, double mean, double roughness) {
    boolean isSameAs(Sample other) {
      return Stream.of(least - other.least, most - other.most, mean - other.mean)
          .allMatch(it -> Math.abs(it) <= SAME_HEIGHT_METRES);
    }

    boolean outdoes(Sample other) {
      boolean otherIsSmall = other.least >= -1 && other.most <= MOST_OF_A_SIDE_LAYER;
      return most > least
          && (other.most == other.least
              || (otherIsSmall
                  && most > MOST_OF_A_SIDE_LAYER
                  && other.roughness > ROUGHER * roughness));
    }
  }

  private ElevationLayerChooser() {}

  /**
   * Of tiles that cover the same ground, keeps only the elevation. A group whose files were all
   * asked for by name is kept whole, and their order decides.
   *
   * @throws UnreadableFileException with the choices, if the user must pick
   */
  static List<SourceTile> choose(List<SourceTile> tiles, Collection<ReadNotice> notices)
      throws IOException {
    List<SourceTile> kept = new ArrayList<>(tiles);
    for (List<SourceTile> group : Mosaic.bySameGround(tiles)) {
      if (group.size() > 1 && !group.stream().allMatch(it -> it.found().named())) {
        List<SourceTile> winners = winners(group);
        for (SourceTile tile : group) {
          if (!winners.contains(tile)) {
            kept.remove(tile);
            notices.add(ElevationFileFinder.leftOut(tile.found()));
          }
        }
      }
    }
    return kept;
  }

  /**
   * The elevation in a group of tiles. There is more than one only if they are copies of each
   * other.
   */
  private static List<SourceTile> winners(List<SourceTile> group) throws IOException {
    LayerNames.Kind best =
        group.stream().map(it -> it.found().kind()).max(Comparator.naturalOrder()).orElseThrow();
    Map<SourceTile, Sample> samples = new LinkedHashMap<>();
    List<SourceTile> likely = group.stream().filter(it -> it.found().kind() == best).toList();
    if (likely.size() == 1) {
      return likely;
    }
    for (SourceTile tile : likely) {
      samples.put(tile, sample(tile));
    }
    List<Sample> all = List.copyOf(samples.values());
    samples.values().removeIf(one -> all.stream().anyMatch(other -> other.outdoes(one)));
    Sample first = samples.values().iterator().next();
    if (best == LayerNames.Kind.SIDE_LAYER
        || !samples.values().stream().allMatch(first::isSameAs)) {
      throw UnreadableFileException.choice(
          "holds several grids of the same ground, and it is not clear which is the elevation. Pick one of",
          likely.stream().map(it -> it.found().name()).toList());
    }
    return List.copyOf(samples.keySet());
  }

  private static Sample sample(SourceTile tile) throws IOException {
    CellWindow whole = tile.whole();
    CellWindow middle =
        CellWindow.whole(SAMPLE_COLUMNS, SAMPLE_ROWS)
            .moved((whole.columns() - SAMPLE_COLUMNS) / 2, (whole.rows() - SAMPLE_ROWS) / 2)
            .intersection(whole);
    HeightGrid grid;
    try (RowReader rowReader = tile.metres(middle)) {
      grid = new Downsampler(middle).read(rowReader, fraction -> {}).grid();
    }
    double step =
        IntStream.range(0, grid.columns() * grid.rows())
            .mapToDouble(
                cell -> {
                  int column = cell % grid.columns();
                  int row = cell / grid.columns();
                  return Math.abs(
                      grid.at(column - 1, row)
                          - 2.0 * grid.at(column, row)
                          + grid.at(column + 1, row));
                })
            .filter(Double::isFinite)
            .average()
            .orElse(0);
    HeightGrid.Summary figures = grid.summary();
    return new Sample(
        figures.minMetres(),
        figures.maxMetres(),
        figures.meanMetres(),
        step / (figures.maxMetres() - figures.minMetres()));
  }
}
