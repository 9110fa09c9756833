package org.overlook.terrain.format.plain;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.GridAxis;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;
import org.overlook.terrain.geo.HeightUnit;

/** Reads a grid that is listed point by point, in any order. A point that is left out is a void. */
public final class XyzGrid {
  /**
   * Points that fill less than this share of their grid are taken for scattered points with rounded
   * coordinates.
   */
  private static final double LEAST_FILL = 0.05;

  private XyzGrid() {}

  /** Opens a list of points; empty if the file is not one. */
  public static Optional<Raster> open(InputFile file) throws IOException {
    Optional<XyzLines> lines = XyzLines.of(file);
    return lines.isPresent() ? Optional.of(open(lines.get())) : Optional.empty();
  }

  private static Raster open(XyzLines lines) throws IOException {
    Set<Double> xs = new HashSet<>();
    Set<Double> ys = new HashSet<>();
    long[] points = {0};
    long[] belowZero = {0};
    lines.read(
        (x, y, z) -> {
          // Adding zero makes -0.0 the same key as 0.0.
          xs.add(x + 0.0);
          ys.add(y + 0.0);
          points[0]++;
          belowZero[0] += z < 0 ? 1 : 0;
          if (Math.max(xs.size(), ys.size()) > InputLimits.LONGEST_SIDE) {
            throw scattered();
          }
        });
    GridAxis first = axis(xs);
    GridAxis second = axis(ys);
    if (points[0] < LEAST_FILL * first.count() * second.count()) {
      throw scattered();
    }
    InputLimits.checkGrid(first.count(), second.count(), InputLimits.MOST_CELLS_AT_ONCE);
    // Some files head a column "depth" but give the sea floor's height, which is already negative.
    boolean depths = lines.heading().namesDepth() && 2 * belowZero[0] < points[0];
    boolean latitudeFirst =
        second.step() < 0.1 && reach(first) <= 90 && reach(second) > 90 && reach(second) <= 360;
    GridAxis across = latitudeFirst ? second : first;
    GridAxis up = latitudeFirst ? first : second;
    return new Raster(
        "XYZ grid",
        "",
        across.count(),
        up.count(),
        new Georeference(
            Optional.of(Lattice.northUp(across.first(), up.last(), across.step(), up.step())),
            Optional::empty),
        new ValueEncoding(
            SampleType.FLOAT32,
            1,
            Double.NaN,
            depths ? -1 : 1,
            0,
            HeightUnit.inHeading(lines.heading().heightName()).map(HeightUnit::label).orElse("")),
        window -> {
          float[] heights = new float[(int) window.cells()];
          Arrays.fill(heights, Float.NaN);
          lines.read(
              (x, y, z) -> {
                int column = across.indexOf(latitudeFirst ? y : x) - window.left();
                int row = up.count() - 1 - up.indexOf(latitudeFirst ? x : y) - window.top();
                if (column >= 0 && column < window.columns() && row >= 0 && row < window.rows()) {
                  heights[row * window.columns() + column] = (float) z;
                }
              });
          return (row, into) ->
              System.arraycopy(
                  heights, (row - window.top()) * window.columns(), into, 0, window.columns());
        });
  }

  private static GridAxis axis(Set<Double> coordinates) throws UnreadableFileException {
    return GridAxis.through(coordinates.stream().mapToDouble(it -> it).sorted().toArray())
        .orElseThrow(XyzGrid::scattered);
  }

  private static double reach(GridAxis axis) {
    return Math.max(Math.abs(axis.first()), Math.abs(axis.last()));
  }

  private static UnreadableFileException scattered() {
    return UnreadableFileException.noHeights(
        "lists scattered points, not a regular grid. Make a grid of them with QGIS (Raster > Analysis > Grid) or gdal_grid.");
  }
}
