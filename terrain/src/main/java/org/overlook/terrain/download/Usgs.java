package org.overlook.terrain.download;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Downloads from the USGS's National Map into a cache of GeoTIFFs. A download takes many seconds,
 * and throws {@link java.util.concurrent.CancellationException} if its progress cancels it.
 */
public final class Usgs {
  private static final long CACHE_BYTES = 1L << 30;
  private static final int USUAL_SIDE_CELLS = 2048;
  private static final int PICTURE_SIDE_PIXELS = 3072;
  private static final double FINEST_PICTURE_METRES = 1;
  private static final int[] ROUND_CELL_METRES = {1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 150, 250};

  private final ServiceSettings serviceSettings;
  private final HttpFetcher fetcher;
  private final DownloadCache cache;

  public Usgs(ServiceSettings serviceSettings, Path cacheFolder) {
    this.serviceSettings = serviceSettings;
    this.fetcher = new HttpFetcher(serviceSettings);
    this.cache = new DownloadCache(cacheFolder.resolve("usgs-1"), CACHE_BYTES);
  }

  /** The finest round cell size that keeps a region quick to fetch and to send to a class. */
  public static double usualCellMetres(DownloadRegion region) {
    double least = region.longerSideMetres() / USUAL_SIDE_CELLS;
    return Arrays.stream(ROUND_CELL_METRES).filter(cell -> cell >= least).findFirst().orElseThrow();
  }

  /**
   * Downloads a region's elevation as a GeoTIFF. The file is called {@code name}, which becomes the
   * terrain's title.
   */
  public Path elevation(DownloadRegion region, double cellMetres, String name, Progress progress)
      throws IOException {
    MercatorExtent extent = MercatorExtent.covering(region, cellMetres);
    if (extent.pixels() > TerrainPack.MOST_CELLS) {
      throw new DownloadException(
          String.format(
              Locale.ROOT,
              "That would be %,d x %,d cells, and the limit is %,d in all. Choose larger cells or a"
                  + " smaller area.",
              extent.columns(),
              extent.rows(),
              TerrainPack.MOST_CELLS));
    }
    URI service = serviceSettings.elevation();
    return cache.file(
        request(service, extent),
        name,
        () -> {
          var pieces = new ElevationPieces(service, extent);
          new ArcGisExport(fetcher, extent, progress)
              .fetch(service, "exportImage", ElevationPieces.PARAMETERS, pieces);
          HeightGrid grid = pieces.grid();
          HeightGrid.Summary heights = grid.summary();
          // A service may fill ground that it lacks with zeros rather than voids.
          if (heights.validCells() == 0 || (heights.minMetres() == 0 && heights.maxMetres() == 0)) {
            throw nothingAt(region, "elevation");
          }
          return extent.asGeoTiff().ofHeights(grid);
        });
  }

  public Path picture(DownloadRegion region, Basemap basemap, Progress progress)
      throws IOException {
    MercatorExtent extent =
        MercatorExtent.covering(
            region,
            Math.max(FINEST_PICTURE_METRES, region.longerSideMetres() / PICTURE_SIDE_PIXELS));
    URI service = URI.create(serviceSettings.basemaps() + "/" + basemap.service() + "/MapServer");
    return cache.file(
        request(service, extent),
        basemap.title(),
        () -> {
          var pieces = new PicturePieces(service, extent);
          new ArcGisExport(fetcher, extent, progress)
              .fetch(service, "export", "&transparent=true&format=" + basemap.format(), pieces);
          if (pieces.isBlank()) {
            throw nothingAt(region, "picture");
          }
          return extent.asGeoTiff().ofColours(pieces.argb());
        });
  }

  private static String request(URI service, MercatorExtent extent) {
    return service + "?" + extent.query(CellWindow.whole(extent.columns(), extent.rows()));
  }

  private static DownloadException nothingAt(DownloadRegion region, String what) {
    Place middle = region.middle();
    return new DownloadException(
        String.format(
            Locale.ROOT,
            "The USGS has no %s around latitude %.4f, longitude %.4f: it covers the land of the"
                + " United States. %s",
            what,
            middle.latitudeDegrees(),
            middle.longitudeDegrees(),
            middle.longitudeDegrees() > 0
                ? "Longitudes there are west: is a minus sign or a W missing?"
                : "For other places, open a file from that country's survey, or an SRTM tile."));
  }
}
