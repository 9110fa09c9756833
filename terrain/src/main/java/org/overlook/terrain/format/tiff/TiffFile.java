package org.overlook.terrain.format.tiff;

import it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet;
import it.geosolutions.imageio.plugins.tiff.TIFFField;
import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageReader;
import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageReaderSpi;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageReadParam;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;

/**
 * An open TIFF, read by the decoder inside GeoTools' {@code GeoTiffReader}. That class itself would
 * refuse a file with no position, and would look for sidecars by their names on disk, which files
 * out of an archive do not have. One thread at a time may use this.
 */
final class TiffFile extends TIFFImageReader implements Closeable {
  /** Kept in a field, because a logger that is garbage collected loses its level. */
  private static final Logger LOG = Logger.getLogger("it.geosolutions");

  private final ImageInputStream file;

  TiffFile(Path path) throws IOException {
    super(new TIFFImageReaderSpi());
    LOG.setLevel(Level.OFF);
    this.file = new FileImageInputStream(path.toFile());
    setInput(file);
  }

  /** The tags of one of the file's images; empty if it has no such image. */
  Optional<TiffTags> tags(int image) throws IOException {
    try {
      if (image > 0 && !hasImage(image)) {
        return Optional.empty();
      }
      getWidth(image);
      return Optional.of(new TiffTags(image, file.getByteOrder(), imageMetadata));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // Running out of memory means damage: the decoder allocates as many values as a tag claims to
      // have.
      throw e instanceof EOFException || e.getCause() instanceof EOFException
          ? UnreadableFileException.cutShort("before its list of TIFF tags")
          : UnreadableFileException.damaged("its list of TIFF tags makes no sense");
    }
  }

  /**
   * Overridden as a hook: the decoder calls it just before it parses the void value, and would fail
   * on one with a decimal comma.
   */
  @Override
  protected int getCompression() {
    TIFFField noData = imageMetadata.getTIFFField(GeoTiff.GDAL_NODATA);
    if (noData != null && noData.getData() instanceof String[] text) {
      text[0] = Double.toString(NumberUtils.toDouble(text[0].replace(',', '.'), Double.NaN));
    }
    return super.getCompression();
  }

  /** The stored values of a part of an image. */
  Raster pixels(int image, CellWindow part) throws IOException {
    ImageReadParam wanted = getDefaultReadParam();
    wanted.setSourceRegion(new Rectangle(part.left(), part.top(), part.columns(), part.rows()));
    try {
      getWidth(image);
      // Otherwise the decoder inverts the values of a file that says zero is white.
      photometricInterpretation = BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_BLACK_IS_ZERO;
      return read(image, wanted).getRaster();
    } catch (IOException | RuntimeException | LinkageError e) {
      throw new UnreadableFileException(
          "is damaged, or its heights are stored in a way that Overlook does not read. Get the file again, or save it as a plain GeoTIFF with QGIS (Raster > Conversion > Translate).",
          e);
    }
  }

  private boolean hasImage(int image) throws IOException {
    try {
      return getWidth(image) > 0;
    } catch (IndexOutOfBoundsException noMore) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    dispose();
    file.close();
  }
}
