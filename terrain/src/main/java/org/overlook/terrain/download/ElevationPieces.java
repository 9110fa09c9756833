package org.overlook.terrain.download;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.tiff.GeoTiff;
import org.overlook.terrain.format.tiff.GeoTiffOutput;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;

/** Joins the TIFFs of an image service into one grid, placing each by its own georeference. */
final class ElevationPieces implements ArcGisExport.Receiver {
  static final String PARAMETERS =
      "&format=tiff&pixelType=F32&noData="
          + GeoTiffOutput.VOID
          + "&interpolation=RSP_BilinearInterpolation&adjustAspectRatio=false";

  /**
   * Anything larger is a void: services send unmarked voids as values such as -9999 and -3.4e38.
   */
  private static final float MOST_METRES = 9000;

  private final URI service;
  private final MercatorExtent extent;
  private final float[] metres;

  ElevationPieces(URI service, MercatorExtent extent) {
    this.service = service;
    this.extent = extent;
    this.metres = new float[extent.columns() * extent.rows()];
    Arrays.fill(metres, Float.NaN);
  }

  HeightGrid grid() {
    return new HeightGrid(extent.columns(), extent.rows(), metres);
  }

  @Override
  public void take(CellWindow piece, byte[] bytes) throws IOException {
    if (!GeoTiff.matches(
        new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1))) {
      throw HttpFetcher.unexpectedAnswer(service);
    }
    Path file = Files.createTempFile("overlook-piece", ".tif");
    try {
      Files.write(file, bytes);
      place(piece, GeoTiff.open(new InputFile("piece.tif", Optional.empty(), file, Map::of)));
    } catch (UnreadableFileException e) {
      if (!e.holdsNoHeights()) {
        throw new DownloadException(
            service.getHost() + " sent a damaged file. Try again in a few minutes.", e, false);
      }
    } finally {
      Files.deleteIfExists(file);
    }
  }

  /**
   * Copies a piece into the grid by its own georeference. If the service kept to the requested box,
   * as it should, this is cell for cell.
   */
  private void place(CellWindow piece, Raster raster) throws IOException {
    Optional<Lattice> lattice = raster.georeference().lattice();
    if (lattice.isEmpty() || (long) raster.columns() * raster.rows() > 4 * piece.cells()) {
      throw HttpFetcher.unexpectedAnswer(service);
    }
    HeightGrid sent = read(raster);
    for (int row = piece.top(); row < piece.bottom(); row++) {
      for (int column = piece.left(); column < piece.right(); column++) {
        GridPoint at = lattice.get().cellOf(extent.centreOf(column, row));
        if (!sent.covers(at.column(), at.row())) {
          throw HttpFetcher.unexpectedAnswer(service);
        }
        metres[row * extent.columns() + column] = (float) sent.interpolate(at.column(), at.row());
      }
    }
  }

  private static HeightGrid read(Raster raster) throws IOException {
    int columns = raster.columns();
    float voidValue = (float) raster.encoding().voidValue();
    float[] values = new float[columns * raster.rows()];
    float[] line = new float[columns];
    try (RowReader rowReader = raster.values().open(CellWindow.whole(columns, raster.rows()))) {
      for (int row = 0; row < raster.rows(); row++) {
        rowReader.read(row, line);
        for (int column = 0; column < columns; column++) {
          boolean valid = line[column] != voidValue && Math.abs(line[column]) < MOST_METRES;
          values[row * columns + column] = valid ? line[column] : Float.NaN;
        }
      }
    }
    return new HeightGrid(columns, raster.rows(), values);
  }
}
