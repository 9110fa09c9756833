package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.Unpacker;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * Carries out one read, from paths to terrain: finds the files, decides each one's system and unit,
 * joins them, crops, and reduces.
 */
final class TerrainReader {
  /** Beyond this, lengths at the edge of the flat frame are about 0.1% out. */
  private static final double WIDE_METRES = 1_000_000;

  private static final double WIDEST_METRES = 8_000_000;
  private static final double SMALLEST_CELL_METRES = 1e-4;

  private final ReadOptions options;
  private final Progress progress;
  private final Set<ReadNotice> notices = new LinkedHashSet<>();

  TerrainReader(ReadOptions options, Progress progress) {
    this.options = options;
    this.progress = progress;
  }

  OpenedTerrain of(List<Path> paths) throws IOException {
    try (var unpacker = new Unpacker(progress::checkCancelled)) {
      List<SourceTile> tiles = new ArrayList<>();
      for (var found :
          new ElevationFileFinder(unpacker, progress::checkCancelled, notices)
              .among(paths, options.pick())) {
        progress.checkCancelled();
        tiles.add(FileErrors.on(found.label(), () -> new SourceTile(found, options)));
      }
      try {
        return read(new Mosaic(ElevationLayerChooser.choose(tiles, notices), notices));
      } catch (IllegalArgumentException e) {
        throw new UnreadableFileException(
            "cannot be laid on a map: its coordinates do not fit its coordinate system. Choose its system.",
            e);
      }
    }
  }

  private OpenedTerrain read(Mosaic mosaic) throws IOException {
    SourceTile reference = mosaic.reference();
    CellWindow window = Cropping.window(options.area(), mosaic);
    int factor = Downsampler.factorFor(window);
    Optional<GridPlacement> gridPlacement = GridPlacement.ifSmooth(reference, window, factor);
    double cellX = reference.cellMetres(window, 1, 0);
    double cellY = reference.cellMetres(window, 0, 1);
    checkSpan(
        gridPlacement.isPresent()
            ? Math.max(window.columns() * cellX, window.rows() * cellY)
            : new Regridding(reference, window).spanMetres(),
        Math.min(cellX, cellY),
        reference.body());
    InputLimits.checkGrid(window.columns(), window.rows(), InputLimits.MOST_CELLS);
    var downsampler = new Downsampler(window);
    Downsampler.Result read;
    try (RowReader rowReader = mosaic.open(window, progress::checkCancelled)) {
      read = downsampler.read(rowReader, this::report);
    }
    HeightGrid.Summary summary = read.summary();
    if (summary.validCells() == 0) {
      throw window.equals(mosaic.whole())
          ? UnreadableFileException.onlyVoids()
          : new UnreadableFileException(
              "has only voids in the area asked for. Choose another area.");
    }
    String title = TerrainTitles.of(mosaic.tiles());
    Terrain terrain =
        gridPlacement
            .map(it -> new Terrain(title, read.grid(), it.placement(), it.frame()))
            .orElseGet(() -> new Regridding(reference, window).of(title, read.grid(), downsampler));
    if (gridPlacement.isEmpty()) {
      noticeResampling(terrain);
    }
    mosaic.tiles().forEach(tile -> notices.addAll(tile.notices()));
    noticeHeights(reference, summary);
    noticeReduction(window, factor, terrain);
    report(1);
    return new OpenedTerrain(
        terrain,
        reference.raster().format(),
        reference.system().map(CoordinateSystem::name).orElse(OpenedTerrain.UNPLACED),
        reference.system(),
        new OpenedTerrain.FileGrid(window.columns(), window.rows(), summary, cellX, cellY),
        Cropping.fractions(window, mosaic.whole()),
        factor,
        reference.unit(),
        reference.voidValue(),
        List.copyOf(notices),
        reference.system().isEmpty() && reference.raster().georeference().lattice().isPresent()
            ? Optional.of(reference.centre())
            : Optional.empty());
  }

  private void noticeResampling(Terrain terrain) {
    if (terrain.heights().summary().validCells() == 0) {
      throw new IllegalArgumentException("No cell lies on the map");
    }
    notices.add(
        new ReadNotice(
            ReadNotice.Kind.RESAMPLED,
            String.format(
                Locale.ROOT,
                "The file's rows bend too far to be shown as they are, as round a pole. It was resampled to square cells of %,.0f m.",
                terrain.placement().cellYMetres())));
  }

  /**
   * Refuses ground too wide for a flat map, and warns of ground that it distorts. The limits scale
   * with the body's radius, since a smaller world curves sooner.
   */
  private void checkSpan(double span, double cellMetres, Body body) throws UnreadableFileException {
    double size = body.radiusMetres() / Body.EARTH.radiusMetres();
    if (!(Double.isFinite(span) && cellMetres >= SMALLEST_CELL_METRES)) {
      throw new IllegalArgumentException("The cells have no size");
    } else if (span > WIDEST_METRES * size) {
      throw UnreadableFileException.tooWide();
    }
    if (span > WIDE_METRES * size) {
      notices.add(
          new ReadNotice(
              ReadNotice.Kind.DISTORTED,
              String.format(
                  Locale.ROOT,
                  "The ground is %,.0f km across and is shown flat, so places and lengths away from its"
                      + " middle are approximate.",
                  span / 1000)));
    }
  }

  private void noticeHeights(SourceTile reference, HeightGrid.Summary summary) {
    if (summary.maxMetres() > HeightRule.HIGHEST_LAND_METRES
        && options.heightUnit().isEmpty()
        && reference.body().isEarth()) {
      notices.add(
          new ReadNotice(
              ReadNotice.Kind.HEIGHT_UNIT,
              String.format(
                  Locale.ROOT,
                  "Read as %s, the heights reach %,.0f m, above Everest. They may be in feet or another unit.",
                  reference.unit().label(),
                  summary.maxMetres())));
    }
  }

  private void noticeReduction(CellWindow window, int factor, Terrain terrain) {
    if (factor > 1) {
      notices.add(
          new ReadNotice(
              ReadNotice.Kind.REDUCED,
              String.format(
                  Locale.ROOT,
                  "The grid has %,d x %,d cells, so it is shown at reduced resolution, with cells of %.1f m"
                      + " (1 in %d each way). Choose an area to see it at full resolution.",
                  window.columns(),
                  window.rows(),
                  terrain.placement().cellYMetres(),
                  factor)));
    }
  }

  private void report(double fraction) {
    progress.checkCancelled();
    progress.report(fraction);
  }
}
