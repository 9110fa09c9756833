package org.overlook.terrain.analysis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.overlook.terrain.format.Fixtures;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** Made-up terrains, and real ones. */
public final class FormulaTerrains {
  public static final float VOID = Float.NaN;

  private FormulaTerrains() {}

  /** Unplaced, with cells of 10 m and the origin in the middle. */
  public static Terrain of(int columns, int rows, ToDoubleBiFunction<Integer, Integer> heights) {
    return new Terrain(
        "Made up",
        grid(columns, rows, heights),
        Placement.even(columns, rows, 10, 10),
        Optional.empty());
  }

  /** A digit is a height in metres, and a dot a void. */
  public static Terrain drawn(String... rows) {
    return of(
        rows[0].length(),
        rows.length,
        (c, r) -> rows[r].charAt(c) == '.' ? VOID : rows[r].charAt(c) - '0');
  }

  /** Whole metres from 1 to 6, so full of pits and flats, with a few voids. */
  public static Terrain rough(long seed) {
    var random = new Random(seed);
    return of(
        1 + random.nextInt(24),
        1 + random.nextInt(24),
        (c, r) -> random.nextInt(40) == 0 ? VOID : 1 + random.nextInt(6));
  }

  /** A square of degrees from its north-west corner, with heights by place. */
  public static Terrain geographic(
      Place corner, double degrees, int side, ToDoubleFunction<Place> heights) {
    Function<GridPoint, Place> places =
        at ->
            new Place(
                corner.latitudeDegrees() - (at.row() + 0.5) * degrees / side,
                corner.longitudeDegrees() + (at.column() + 0.5) * degrees / side);
    var frame = new LocalFrame(places.apply(new GridPoint((side - 1) / 2.0, (side - 1) / 2.0)));
    return new Terrain(
        "Tile",
        grid(side, side, (c, r) -> heights.applyAsDouble(places.apply(new GridPoint(c, r)))),
        Placement.sampling(side, side, places.andThen(frame::toMap)),
        Optional.of(frame));
  }

  public static Terrain real(String name) throws IOException {
    return TerrainFiles.read(Fixtures.real("terrain/" + name)).terrain();
  }

  public static MapPoint at(Terrain terrain, double column, double row) {
    return terrain.placement().toMap(column, row);
  }

  /** The cells that have heights. */
  public static List<Cell> cells(Terrain terrain) {
    int columns = terrain.heights().columns();
    return IntStream.range(0, columns * terrain.heights().rows())
        .mapToObj(i -> new Cell(i % columns, i / columns))
        .filter(cell -> !Float.isNaN(terrain.heights().at(cell.column(), cell.row())))
        .toList();
  }

  /** A row of # and - for each of the terrain's. */
  public static List<String> picture(Terrain terrain, CellSet cellSet) {
    return IntStream.range(0, terrain.heights().rows())
        .mapToObj(
            r ->
                IntStream.range(0, terrain.heights().columns())
                    .mapToObj(c -> cellSet.contains(c, r) ? "#" : "-")
                    .collect(Collectors.joining()))
        .toList();
  }

  private static HeightGrid grid(
      int columns, int rows, ToDoubleBiFunction<Integer, Integer> heights) {
    float[] metres = new float[columns * rows];
    for (int cell = 0; cell < metres.length; cell++) {
      metres[cell] = (float) heights.applyAsDouble(cell % columns, cell / columns);
    }
    return new HeightGrid(columns, rows, metres);
  }
}
