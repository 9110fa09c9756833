package org.overlook.terrain.drape;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.Closeable;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.overlook.terrain.format.FileErrors;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.tiff.TiffPicture;
import org.overlook.terrain.format.tiff.TiffPicture.Alpha;

/** An open picture. It decodes a band of rows at a time, so a large one needs little memory. */
final class PictureDecoder implements Closeable {
  private static final long MOST_PIXELS = 400_000_000;
  private static final long MOST_KEPT_PIXELS = 4096 * 4096;
  private static final int PIXELS_A_BAND = 1 << 24;
  private static final int SAMPLE_SIDE = 400;

  private final ImageReader reader;
  private final ImageInputStream input;
  private boolean cutShort;

  /** Takes ownership of the stream, and closes it in {@link #close}. */
  PictureDecoder(PictureFormat format, ImageInputStream input) throws IOException {
    this.input = input;
    this.reader = format.newDecoder();
    reader.setInput(input, false, format != PictureFormat.PNG && format != PictureFormat.GIF);
    // The JPEG decoder only warns of a file that stops early, and makes the rest grey.
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort |= warning.matches("(?i).*(truncated|premature end).*"));
  }

  /** All of the picture's pixels. */
  CellWindow whole() throws IOException {
    CellWindow whole = decoding(() -> CellWindow.whole(reader.getWidth(0), reader.getHeight(0)));
    if (whole.cells() > MOST_PIXELS
        || Math.max(whole.columns(), whole.rows()) > InputLimits.LONGEST_SIDE) {
      throw new UnreadableFileException(
          String.format(
              Locale.ROOT,
              "has %,d x %,d pixels, and the limit for a drape is %,d million in all and %,d on a"
                  + " side. Crop it, or save it smaller.",
              whole.columns(),
              whole.rows(),
              MOST_PIXELS / 1_000_000,
              InputLimits.LONGEST_SIDE));
    }
    return whole;
  }

  Mipmap read(CellWindow part, Optional<TiffPicture> tags, Progress progress) throws IOException {
    int factor = (int) Math.ceil(Math.sqrt((double) part.cells() / MOST_KEPT_PIXELS));
    var bitmap =
        new Bitmap((part.columns() + factor - 1) / factor, (part.rows() + factor - 1) / factor);
    int bandRows = Math.max(1, PIXELS_A_BAND / part.columns() / factor) * factor;
    SampleColours colours = null;
    for (int done = 0; done < part.rows(); done += bandRows) {
      progress.report((double) done / part.rows());
      progress.checkCancelled();
      int top = part.top() + done;
      BufferedImage band =
          decode(
              part.intersection(new CellWindow(part.left(), top, part.right(), top + bandRows)), 1);
      if (colours == null) {
        colours = colours(band.getColorModel(), part, tags);
      }
      bitmap.fill(done / factor, colours.of(band), band.getWidth(), band.getHeight(), factor);
    }
    return new Mipmap(bitmap, part, factor);
  }

  private SampleColours colours(ColorModel model, CellWindow part, Optional<TiffPicture> tags)
      throws IOException {
    int every = 1 + Math.max(part.columns(), part.rows()) / SAMPLE_SIDE;
    return new SampleColours(
        tags.map(TiffPicture::alpha).orElse(model.hasAlpha() ? Alpha.STRAIGHT : Alpha.NONE),
        tags.map(TiffPicture::noData).orElse(Double.NaN),
        SampleColours.isDeep(model) ? Optional.of(decode(part, every)) : Optional.empty());
  }

  private BufferedImage decode(CellWindow part, int every) throws IOException {
    ImageReadParam wanted = reader.getDefaultReadParam();
    wanted.setSourceRegion(new Rectangle(part.left(), part.top(), part.columns(), part.rows()));
    wanted.setSourceSubsampling(every, every, 0, 0);
    BufferedImage image = decoding(() -> reader.read(0, wanted));
    if (cutShort) {
      throw UnreadableFileException.cutShort("before its last pixels");
    }
    return image;
  }

  /** Runs a call to an image decoder, which may throw any exception on a bad file. */
  private static <T> T decoding(FileErrors.Work<T> work) throws UnreadableFileException {
    try {
      return work.run();
    } catch (IOException | RuntimeException | LinkageError e) {
      throw new UnreadableFileException(
          "is damaged, or is stored in a way that Overlook does not read. Get the file again, or"
              + " save it as a plain GeoTIFF with QGIS (Raster > Conversion > Translate).",
          e);
    }
  }

  @Override
  public void close() throws IOException {
    reader.dispose();
    input.close();
  }
}
