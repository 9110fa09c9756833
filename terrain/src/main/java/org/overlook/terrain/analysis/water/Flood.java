package org.overlook.terrain.analysis.water;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.CellShapes;
import org.overlook.terrain.analysis.RowProgress;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * Standing water at any level. Each cell has a threshold, above which it is wet. The cells are
 * sorted into narrow bands of threshold with running totals, so a level reads only its own band.
 */
public final class Flood {
  private static final int BANDS = 1 << 16;
  private static final int REPORT_EVERY = 1 << 15;

  private final HeightGrid grid;

  /** The level above which each cell is wet; NaN where water never comes. */
  private final HeightGrid thresholds;

  private final CellShapes shapes;
  private final double bandsAMetre;
  private final int[] sorted;
  private final int[] starts = new int[BANDS + 1];
  private final float[] lowests = new float[BANDS];
  private final float[] highests = new float[BANDS];

  /** Running totals over all earlier bands: the area, and the sum of area times height. */
  private final double[] areas = new double[BANDS + 1];

  private final double[] moments = new double[BANDS + 1];

  private final double edgeMetres;
  private final double voidMetres;
  private final double voidSquareMetres;

  private Flood(Terrain terrain, HeightGrid thresholds, DoubleConsumer progress) {
    this.grid = terrain.heights();
    this.thresholds = thresholds;
    this.shapes = new CellShapes(terrain);
    this.bandsAMetre = BANDS / Math.max(1, highestMetres() - lowestMetres());
    this.sorted = new int[(int) thresholds.summary().validCells()];
    this.voidSquareMetres = tally(RowProgress.part(progress, 0, 0.5));
    var dataEdge = new DataEdge(grid);
    this.edgeMetres = lowestOf(dataEdge.atEdge.stream());
    this.voidMetres = lowestOf(dataEdge.besideHoles.stream());
    sort(RowProgress.part(progress, 0.5, 1));
  }

  /** A flood that covers all ground below its level, connected or not. */
  public static Flood everywhere(Terrain terrain, DoubleConsumer progress) {
    return new Flood(terrain, terrain.heights(), progress);
  }

  /**
   * A flood that covers only the ground connected to a point, by sides or corners of cells. Water
   * does not cross a void.
   *
   * @throws IllegalArgumentException in a void or off the grid
   */
  public static Flood from(Terrain terrain, MapPoint point, DoubleConsumer progress) {
    HeightGrid passes =
        passes(terrain.heights(), Cell.require(terrain, point), RowProgress.part(progress, 0, 0.8));
    return new Flood(terrain, passes, RowProgress.part(progress, 0.8, 1));
  }

  /** At this level and below, nothing is wet. */
  public double lowestMetres() {
    return thresholds.summary().minMetres();
  }

  /** Above this level, the water spreads no further. */
  public double highestMetres() {
    return thresholds.summary().maxMetres();
  }

  public FloodLevel at(double levelMetres) {
    if (!Double.isFinite(levelMetres)) {
      throw new IllegalArgumentException("The water level must be a number.");
    }
    int band = band(levelMetres);
    int whole = levelMetres > highests[band] ? band + 1 : band;
    double area = areas[whole];
    double volume = levelMetres * area - moments[whole];
    if (whole == band && levelMetres > lowests[band]) {
      for (int i = starts[band]; i < starts[band + 1]; i++) {
        int column = sorted[i] % grid.columns();
        int row = sorted[i] / grid.columns();
        if (thresholds.inside(column, row) < levelMetres) {
          area += shapes.squareMetres(column, row);
          volume += shapes.squareMetres(column, row) * (levelMetres - grid.inside(column, row));
        }
      }
    }
    HeightGrid wetAbove = thresholds;
    return new FloodLevel(
        levelMetres,
        area,
        Math.max(0, volume),
        (column, row) -> wetAbove.at(column, row) < levelMetres,
        edgeMetres < levelMetres,
        voidMetres < levelMetres,
        voidSquareMetres);
  }

  /**
   * For each cell, the lowest level at which water from the source reaches it: the highest point of
   * the lowest path there.
   */
  private static HeightGrid passes(HeightGrid grid, Cell source, DoubleConsumer progress) {
    int columns = grid.columns();
    float[] passes = new float[columns * grid.rows()];
    Arrays.fill(passes, Float.NaN);
    var queue = new CellQueue();
    int first = source.row() * columns + source.column();
    passes[first] = grid.at(source.column(), source.row());
    queue.add(first, passes[first]);
    for (int done = 0; !queue.isEmpty(); done++) {
      if (done % REPORT_EVERY == 0) {
        progress.accept((double) done / passes.length);
      }
      int cell = queue.take();
      int row = cell / columns;
      int column = cell - row * columns;
      for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
        float height =
            grid.at(
                column + FlowDirections.across(direction), row + FlowDirections.down(direction));
        int neighbour = cell + FlowDirections.offset(direction, columns);
        if (!Float.isNaN(height) && Float.isNaN(passes[neighbour])) {
          passes[neighbour] = Math.max(height, passes[cell]);
          queue.add(neighbour, passes[neighbour]);
        }
      }
    }
    return new HeightGrid(columns, grid.rows(), passes);
  }

  /** Fills the bands' totals, and returns the area of the voids. */
  private double tally(DoubleConsumer progress) {
    Arrays.fill(lowests, Float.POSITIVE_INFINITY);
    Arrays.fill(highests, Float.NEGATIVE_INFINITY);
    double voids = 0;
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        float threshold = thresholds.inside(column, row);
        double area = shapes.squareMetres(column, row);
        if (!Float.isNaN(threshold)) {
          int band = band(threshold);
          starts[band + 1]++;
          areas[band + 1] += area;
          moments[band + 1] += area * grid.inside(column, row);
          lowests[band] = Math.min(lowests[band], threshold);
          highests[band] = Math.max(highests[band], threshold);
        } else if (Float.isNaN(grid.inside(column, row))) {
          voids += area;
        }
      }
      RowProgress.report(progress, row, grid.rows());
    }
    for (int band = 0; band < BANDS; band++) {
      starts[band + 1] += starts[band];
      areas[band + 1] += areas[band];
      moments[band + 1] += moments[band];
    }
    return voids;
  }

  private void sort(DoubleConsumer progress) {
    int[] free = starts.clone();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        float threshold = thresholds.inside(column, row);
        if (!Float.isNaN(threshold)) {
          sorted[free[band(threshold)]++] = row * grid.columns() + column;
        }
      }
      RowProgress.report(progress, row, grid.rows());
    }
  }

  private double lowestOf(IntStream cells) {
    return cells
        .mapToDouble(cell -> thresholds.inside(cell % grid.columns(), cell / grid.columns()))
        .filter(metres -> !Double.isNaN(metres))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private int band(double metres) {
    return Math.max(0, Math.min(BANDS - 1, (int) ((metres - lowestMetres()) * bandsAMetre)));
  }
}
