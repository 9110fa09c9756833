package org.overlook.terrain.drape;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.terrain.format.tiff.TiffPicture.Alpha;

/**
 * Turns a decoder's samples into colours. Java's own conversion will not do: it takes grey to be
 * linear light, takes infrared for alpha, and leaves a satellite's 16-bit values almost black.
 */
final class SampleColours {
  private static final double TAIL = 0.005;
  private static final int FULL_16_BITS = 65_535;

  private final Alpha alpha;
  private final float noData;
  private final float black;
  private final float white;

  /**
   * {@code sample} is a subsampled copy of a picture of more than 8 bits. Its values set the black
   * and white points.
   */
  SampleColours(Alpha alpha, double noData, Optional<BufferedImage> sample) {
    this.alpha = alpha;
    this.noData = (float) noData;
    double[] values = sample.map(this::sortedValues).orElse(new double[0]);
    double least = values.length == 0 ? 0 : values[0];
    double most = values.length == 0 ? 255 : values[values.length - 1];
    boolean widened = most > 255 && Arrays.stream(values).allMatch(value -> value % 257 == 0);
    if (least >= 0 && most > 1 && most <= 255) {
      black = 0;
      white = 255;
    } else if (widened || (least >= 0 && values[values.length * 3 / 4] > FULL_16_BITS / 2.0)) {
      black = 0;
      white = FULL_16_BITS;
    } else {
      black = (float) values[(int) (TAIL * values.length)];
      white = (float) values[(int) ((1 - TAIL) * values.length)];
    }
  }

  static boolean isDeep(ColorModel model) {
    return !(model instanceof IndexColorModel) && model.getComponentSize(0) > Byte.SIZE;
  }

  Bitmap.Source of(BufferedImage image) {
    Raster raster = image.getRaster();
    int width = image.getWidth();
    ColorModel model = image.getColorModel();
    boolean indexed = model instanceof IndexColorModel;
    if (indexed || model.getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
      return (row, into) -> {
        image.getRGB(0, row, width, 1, into, 0, width);
        for (int x = 0; x < width; x++) {
          int argb = indexed && raster.getSample(x, row, 0) == noData ? 0 : into[x];
          into[x] =
              Bitmap.premultiplied(argb >>> 24, (argb >> 16) & 255, (argb >> 8) & 255, argb & 255);
        }
      };
    }
    int bands = raster.getNumBands();
    int step = bands < 3 ? 0 : 1;
    int alphaBand = alpha != Alpha.NONE && bands != 1 && bands != 3 ? 2 * step + 1 : 0;
    float alphaScale = 255f / (model.getComponentSize(0) == 16 ? FULL_16_BITS : 255);
    float[] samples = new float[width * bands];
    return (row, into) -> {
      raster.getPixels(0, row, width, 1, samples);
      for (int x = 0; x < width; x++) {
        int at = x * bands;
        int opacity = alphaBand == 0 ? 255 : toByte(samples[at + alphaBand] * alphaScale);
        into[x] = pixel(opacity, samples[at], samples[at + step], samples[at + 2 * step]);
      }
    };
  }

  /** As in GDAL, a pixel is missing only if all its bands are: pure red has a blue of 0. */
  private int pixel(int opacity, float red, float green, float blue) {
    if ((red == noData && green == noData && blue == noData) || Float.isNaN(red)) {
      return 0;
    }
    return alpha == Alpha.PREMULTIPLIED
        ? (opacity << 24) | (level(red) << 16) | (level(green) << 8) | level(blue)
        : Bitmap.premultiplied(opacity, level(red), level(green), level(blue));
  }

  private int level(float value) {
    return toByte((value - black) * 255 / (white - black));
  }

  private static int toByte(float value) {
    return Math.max(0, Math.min(255, (int) (value + 0.5f)));
  }

  private double[] sortedValues(BufferedImage sample) {
    Raster raster = sample.getRaster();
    return IntStream.range(0, raster.getNumBands() < 3 ? 1 : 3)
        .mapToObj(
            band ->
                raster.getSamples(
                    0, 0, raster.getWidth(), raster.getHeight(), band, (double[]) null))
        .flatMapToDouble(Arrays::stream)
        .filter(value -> Double.isFinite(value) && (float) value != noData)
        .sorted()
        .toArray();
  }
}
