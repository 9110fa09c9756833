package org.overlook.terrain.format.tiff;

import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.overlook.terrain.format.raster.BandedRows;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.raster.SampleType;

/** One band of a TIFF's image, in any encoding that GeoTools decodes. */
final class GeoToolsPixels implements Raster.Values {
  private static final int CELLS_A_BAND = 1 << 19;

  private final Path path;
  private final int image;
  private final int sample;
  private final SampleType type;
  private final TiffBlocks blocks;

  /** Takes which of the image's bands to read, from 0. */
  GeoToolsPixels(Path path, TiffTags tags, int sample, SampleType type) throws IOException {
    this.path = path;
    this.image = tags.image();
    this.sample = sample;
    this.type = type;
    this.blocks = new TiffBlocks(tags);
    blocks.check(path, blocks.height(), tags.integer(TAG_SAMPLES_PER_PIXEL, 1) * type.bytes());
  }

  @Override
  public RowReader open(CellWindow window) throws IOException {
    var file = new TiffFile(path);
    return new BandedRows(
        window,
        CELLS_A_BAND,
        blocks.height(),
        new BandedRows.Decoder() {
          @Override
          public void decode(CellWindow band, float[] into) throws IOException {
            for (CellWindow part : blocks.partsOf(band, blocks.height())) {
              decodePart(file, part, band, into);
            }
          }

          @Override
          public void close() throws IOException {
            file.close();
          }
        });
  }

  private void decodePart(TiffFile file, CellWindow part, CellWindow band, float[] into)
      throws IOException {
    double[] values = new double[part.columns() * part.rows()];
    if (blocks.length(part) == 0) {
      Arrays.fill(values, Double.NaN);
    } else {
      file.pixels(image, part).getSamples(0, 0, part.columns(), part.rows(), sample, values);
      Arrays.setAll(values, i -> withSign(values[i]));
    }
    for (int i = 0; i < values.length; i++) {
      into[
              (part.top() - band.top() + i / part.columns()) * band.columns()
                  + part.left()
                  - band.left()
                  + i % part.columns()] =
          (float) values[i];
    }
  }

  /** Java's rasters have no signed bytes, and no unsigned integers. */
  private double withSign(double value) {
    return switch (type) {
      case INT8 -> (byte) (int) value;
      case UINT32 -> (double) Integer.toUnsignedLong((int) value);
      default -> value;
    };
  }
}
