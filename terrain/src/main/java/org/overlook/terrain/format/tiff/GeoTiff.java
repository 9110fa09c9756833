package org.overlook.terrain.format.tiff;

import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.NEW_SUBFILE_TYPE_TRANSPARENCY;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.SAMPLE_FORMAT_FLOATING_POINT;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.SAMPLE_FORMAT_SIGNED_INTEGER;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.SAMPLE_FORMAT_UNDEFINED;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_COMPRESSION;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_EXTRA_SAMPLES;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_NEW_SUBFILE_TYPE;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_SAMPLE_FORMAT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.overlook.terrain.format.crs.GeoKeySystem;
import org.overlook.terrain.format.crs.GeoKeys;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;

/** Reads the heights in a TIFF, with its position and its mask if it has them. */
public final class GeoTiff {
  static final int GDAL_NODATA = 42_113;
  private static final int GDAL_METADATA = 42_112;
  private static final int MOST_BANDS = 64;

  /** A mask comes after its image, or after that image's overviews. */
  private static final int MOST_IMAGES = 40;

  private static final Map<Long, String> NOT_DECODED =
      Map.of(34_887L, "LERC", 34_925L, "LZMA", 50_001L, "WebP", 50_002L, "JPEG XL");

  private GeoTiff() {}

  public static boolean matches(String start) {
    return Stream.of("II*\0", "MM\0*", "II+\0", "MM\0+").anyMatch(start::startsWith);
  }

  public static Raster open(InputFile file) throws IOException {
    Path path = file.path();
    try (var tiff = new TiffFile(path)) {
      TiffTags tags = tiff.tags(0).orElseThrow();
      SampleType type = type(tags);
      long bands = tags.integer(TAG_SAMPLES_PER_PIXEL, 1);
      if (bands < 1 || bands > MOST_BANDS) {
        throw UnreadableFileException.damaged("it claims " + bands + " bands");
      }
      // Interpretations above 1 are RGB, a palette, CMYK and the like.
      if (tags.integer(TAG_PHOTOMETRIC_INTERPRETATION, 1) > 1
          || type.isColour(bands)
          || tags.integer(TAG_BITS_PER_SAMPLE, 1) < Byte.SIZE) {
        throw UnreadableFileException.colourImage();
      }
      boolean hasAlpha = bands == 2 && tags.integer(TAG_EXTRA_SAMPLES, 0) > 0;
      Raster.Values values = pixels(path, tags);
      CellWindow whole = new TiffBlocks(tags).whole();
      GeoKeys keys = keys(tags);
      var raster =
          new Raster(
              "GeoTIFF",
              "",
              whole.columns(),
              whole.rows(),
              georeference(keys),
              encoding(tags, keys, type, hasAlpha ? 1 : (int) bands),
              values);
      return hasAlpha
          ? raster.maskedBy(new GeoToolsPixels(path, tags, 1, type))
          : masked(raster, path, tiff, 1);
    }
  }

  /** Applies a .msk file, which is a TIFF that holds only a mask. */
  public static Raster masked(Raster raster, InputFile msk) throws IOException {
    try (var tiff = new TiffFile(msk.path())) {
      return masked(raster, msk.path(), tiff, 0);
    }
  }

  private static Raster masked(Raster raster, Path path, TiffFile tiff, int firstImage)
      throws IOException {
    for (int image = firstImage; image < MOST_IMAGES; image++) {
      Optional<TiffTags> tags = tiff.tags(image);
      if (tags.isEmpty()) {
        break;
      }
      if ((image == 0
              || tags.get().integer(TAG_NEW_SUBFILE_TYPE, 0) == NEW_SUBFILE_TYPE_TRANSPARENCY)
          && new TiffBlocks(tags.get())
              .whole()
              .equals(CellWindow.whole(raster.columns(), raster.rows()))) {
        return raster.maskedBy(pixels(path, tags.get()));
      }
    }
    return raster;
  }

  private static SampleType type(TiffTags tags) throws UnreadableFileException {
    long format = tags.integer(TAG_SAMPLE_FORMAT, 1);
    long bits = tags.integer(TAG_BITS_PER_SAMPLE, 1);
    if (format > SAMPLE_FORMAT_UNDEFINED) {
      throw UnreadableFileException.unsupported("stores complex numbers");
    }
    boolean signed = format == SAMPLE_FORMAT_SIGNED_INTEGER;
    boolean floating = format == SAMPLE_FORMAT_FLOATING_POINT;
    // A mask has one bit to a cell.
    return SampleType.of(Math.max(Byte.SIZE, bits), signed, floating);
  }

  private static Raster.Values pixels(Path path, TiffTags tags) throws IOException {
    SampleType type = type(tags);
    long method = tags.integer(TAG_COMPRESSION, 1);
    if (NOT_DECODED.containsKey(method)) {
      throw UnreadableFileException.unsupported("is compressed with " + NOT_DECODED.get(method));
    }
    Optional<Compression> usual = Compression.of(method);
    return usual.isPresent()
            && tags.integer(TAG_SAMPLES_PER_PIXEL, 1) == 1
            && tags.integer(TAG_BITS_PER_SAMPLE, 1) == (long) Byte.SIZE * type.bytes()
        ? new FastPixels(path, tags, type, usual.get())
        : new GeoToolsPixels(path, tags, 0, type);
  }

  static GeoKeys keys(TiffTags tags) {
    return new GeoKeys(tags::reals, tags.text(GeoKeys.TEXT_TAG));
  }

  static Georeference georeference(GeoKeys keys) throws UnreadableFileException {
    return new Georeference(
        keys.centresToModel()
            .map(
                it ->
                    new Lattice(
                        it.getTranslateX(),
                        it.getTranslateY(),
                        it.getScaleX(),
                        it.getShearY(),
                        it.getShearX(),
                        it.getScaleY())),
        () -> new GeoKeySystem(keys).system());
  }

  private static ValueEncoding encoding(TiffTags tags, GeoKeys keys, SampleType type, int bands) {
    Element metadata = Jsoup.parse(tags.text(GDAL_METADATA), Parser.xmlParser());
    return new ValueEncoding(
        type,
        bands,
        number(tags.text(GDAL_NODATA), Double.NaN),
        number(item(metadata, "scale"), keys.heightScale()),
        number(item(metadata, "offset"), keys.heightOffset()),
        item(metadata, "unittype"));
  }

  /** What GDAL's metadata says of the first band; empty if nothing. */
  private static String item(Element metadata, String role) {
    return metadata.select("Item[sample=0][role=" + role + "]").text();
  }

  private static double number(String text, double otherwise) {
    return NumberUtils.toDouble(text.replace(',', '.'), otherwise);
  }
}
