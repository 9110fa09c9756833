package org.overlook.terrain.format.tiff;

import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_EXTRA_SAMPLES;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL;

import java.io.IOException;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.raster.Georeference;

/**
 * What a TIFF's tags say of it as a picture, beyond what an image decoder tells.
 *
 * @param colour whether it can only be a picture, and not elevation
 * @param noData NaN if the file names none
 */
public record TiffPicture(Georeference georeference, boolean colour, Alpha alpha, double noData) {

  /** What the band after the colours holds. Where it is not alpha, it is often infrared. */
  public enum Alpha {
    NONE,
    PREMULTIPLIED,
    STRAIGHT
  }

  public static TiffPicture read(InputFile file) throws IOException {
    try (var tiff = new TiffFile(file.path())) {
      TiffTags tags = tiff.tags(0).orElseThrow();
      long extra = tags.integer(TAG_EXTRA_SAMPLES, 0);
      long bits = tags.integer(TAG_BITS_PER_SAMPLE, 1);
      return new TiffPicture(
          GeoTiff.georeference(GeoTiff.keys(tags)),
          tags.integer(TAG_PHOTOMETRIC_INTERPRETATION, 1) > 1
              || bits < Byte.SIZE
              || (tags.integer(TAG_SAMPLES_PER_PIXEL, 1) >= 3 && bits == Byte.SIZE),
          extra == 1 ? Alpha.PREMULTIPLIED : extra == 2 ? Alpha.STRAIGHT : Alpha.NONE,
          NumberUtils.toDouble(tags.text(GeoTiff.GDAL_NODATA), Double.NaN));
    }
  }
}
