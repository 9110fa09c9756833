package org.overlook.core.field.map;

import java.nio.IntBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.ColourRamp;
import org.overlook.terrain.shade.PixelWindow;

/** A painted landscape seen from above, with its voids transparent. */
public final class MapImage {
  /**
   * Grid positions are worked out exactly at pixels this far apart, and interpolated between them.
   */
  private static final int LATTICE_PIXELS = 16;

  private final Terrain terrain;
  private final MapExtent mapExtent;
  private final int width;
  private final int height;
  private final int[] argb;

  private MapImage(Terrain terrain, MapExtent mapExtent) {
    this.terrain = terrain;
    this.mapExtent = mapExtent;
    this.width = Math.max(1, (int) mapExtent.width());
    this.height = Math.max(1, (int) mapExtent.height());
    this.argb = new int[width * height];
  }

  /** Draws the map. Any thread may call it. */
  public static MapImage of(Landscape landscape, MapExtent mapExtent) {
    MapImage mapImage = new MapImage(landscape.relief().terrain(), mapExtent);
    PixelWindow window = mapImage.window();
    int[] baked = landscape.bake(window);
    for (int top = 0; top < mapImage.height; top += LATTICE_PIXELS) {
      for (int left = 0; left < mapImage.width; left += LATTICE_PIXELS) {
        mapImage.fill(left, top, window, baked);
      }
    }
    return mapImage;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The ARGB pixels, row by row. Each is opaque, or else zero. */
  public IntBuffer pixels() {
    return IntBuffer.wrap(argb);
  }

  /**
   * The part of the grid that shows, along the grid's own axes, which need not be east and south.
   */
  private PixelWindow window() {
    HeightGrid grid = terrain.heights();
    List<GridPoint> corners =
        List.of(onGrid(0, 0), onGrid(width, 0), onGrid(0, height), onGrid(width, height));
    DoubleSummaryStatistics columns =
        corners.stream()
            .mapToDouble(at -> Math.max(-1, Math.min(grid.columns(), at.column())))
            .summaryStatistics();
    DoubleSummaryStatistics rows =
        corners.stream()
            .mapToDouble(at -> Math.max(-1, Math.min(grid.rows(), at.row())))
            .summaryStatistics();
    double across = mapExtent.metresPerPixel() / terrain.placement().cellXMetres();
    double down = mapExtent.metresPerPixel() / terrain.placement().cellYMetres();
    return new PixelWindow(
        columns.getMin(),
        rows.getMin(),
        across,
        down,
        2 + (int) ((columns.getMax() - columns.getMin()) / across),
        2 + (int) ((rows.getMax() - rows.getMin()) / down));
  }

  private GridPoint onGrid(double x, double y) {
    return terrain.placement().toGrid(mapExtent.toMap(x, y));
  }

  private void fill(int left, int top, PixelWindow window, int[] baked) {
    GridPoint origin = onGrid(left + 0.5, top + 0.5);
    GridPoint right = onGrid(left + 0.5 + LATTICE_PIXELS, top + 0.5);
    GridPoint below = onGrid(left + 0.5, top + 0.5 + LATTICE_PIXELS);
    for (int y = top; y < Math.min(height, top + LATTICE_PIXELS); y++) {
      for (int x = left; x < Math.min(width, left + LATTICE_PIXELS); x++) {
        double u = (double) (x - left) / LATTICE_PIXELS;
        double v = (double) (y - top) / LATTICE_PIXELS;
        double column = origin.column() * (1 - u - v) + right.column() * u + below.column() * v;
        double row = origin.row() * (1 - u - v) + right.row() * u + below.row() * v;
        if (!Float.isNaN(terrain.heights().at((int) Math.round(column), (int) Math.round(row)))) {
          argb[y * width + x] = 0xff000000 | colourAt(column, row, window, baked);
        }
      }
    }
  }

  private static int colourAt(double column, double row, PixelWindow window, int[] baked) {
    double x =
        Math.max(
            0,
            Math.min(
                window.width() - 1.001, (column - window.firstColumn()) / window.columnStep()));
    double y =
        Math.max(
            0, Math.min(window.height() - 1.001, (row - window.firstRow()) / window.rowStep()));
    int at = ((int) y) * window.width() + (int) x;
    int under = at + window.width();
    return ColourRamp.mix(
        ColourRamp.mix(baked[at], baked[at + 1], x % 1),
        ColourRamp.mix(baked[under], baked[under + 1], x % 1),
        y % 1);
  }
}
