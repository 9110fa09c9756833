package org.overlook.terrain.format;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain, with the details of how it was read from its files.
 *
 * @param crs the coordinate system's name, or {@link #UNPLACED}
 * @param system empty for an unplaced grid, and for a pack
 * @param grid the area that was read, at the file's own resolution
 * @param area where that is in the whole grid
 * @param reduction how many of the file's cells make one of the terrain's, each way
 * @param heightUnit the unit that the file's values were taken to be in
 * @param voidValue the value that the file or the options call a void
 * @param unplacedCentre the middle of a grid that has coordinates, but no system for them
 */
public record OpenedTerrain(
    Terrain terrain,
    String format,
    String crs,
    Optional<CoordinateSystem> system,
    FileGrid grid,
    ReadArea.Fractions area,
    int reduction,
    HeightUnit heightUnit,
    OptionalDouble voidValue,
    List<ReadNotice> notices,
    Optional<Coordinates> unplacedCentre) {

  public static final String UNPLACED = "none";

  /**
   * The size and statistics of a grid as its file has it. Cell sizes are ground distances at its
   * centre.
   */
  public record FileGrid(
      int columns, int rows, HeightGrid.Summary summary, double cellXMetres, double cellYMetres) {}

  public OpenedTerrain {
    notices = List.copyOf(notices);
  }

  /**
   * Describes a terrain that came from a {@link TerrainPack}, for which nothing had to be assumed.
   */
  public static OpenedTerrain ofPack(Terrain terrain) {
    HeightGrid heights = terrain.heights();
    Placement placement = terrain.placement();
    return new OpenedTerrain(
        terrain,
        "Overlook terrain pack",
        terrain
            .frame()
            .map(it -> it.body().isEarth() ? "WGS 84" : "Degrees on " + it.body().name())
            .orElse(UNPLACED),
        Optional.empty(),
        new FileGrid(
            heights.columns(),
            heights.rows(),
            heights.summary(),
            placement.cellXMetres(),
            placement.cellYMetres()),
        ReadArea.WHOLE,
        1,
        HeightUnit.METRES,
        OptionalDouble.empty(),
        List.of(),
        Optional.empty());
  }

  public boolean isReduced() {
    return reduction > 1;
  }

  public List<String> warnings() {
    return notices.stream().map(ReadNotice::message).toList();
  }
}
