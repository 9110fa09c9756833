package org.overlook.terrain.format.crs;

import it.geosolutions.imageio.plugins.tiff.GeoTIFFTagSet;
import it.geosolutions.imageio.plugins.tiff.TIFFField;
import it.geosolutions.imageio.plugins.tiff.TIFFTag;
import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageMetadata;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.coverage.grid.io.imageio.geotiff.GeoKeyEntry;
import org.geotools.coverage.grid.io.imageio.geotiff.GeoTiffException;
import org.geotools.coverage.grid.io.imageio.geotiff.GeoTiffIIOMetadataDecoder;
import org.geotools.coverage.grid.io.imageio.geotiff.GeoTiffMetadata2CRSAdapter;
import org.overlook.terrain.format.input.UnreadableFileException;

/** The tags and keys in which a GeoTIFF says where it is, as GeoTools decodes them. */
public final class GeoKeys {
  public static final int TEXT_TAG = GeoTIFFTagSet.TAG_GEO_ASCII_PARAMS;
  static final int USER_DEFINED = 32_767;
  static final int VERTICAL = 4096;
  static final int VERTICAL_UNIT = 4099;

  /** The key directory is a header and then one entry for each key, all of this many numbers. */
  private static final int ENTRY = 4;

  private static final int MOST_NUMBERS = 1024;

  private final IntFunction<double[]> tags;
  private final String text;
  private final GeoTiffIIOMetadataDecoder decoder;

  /** Takes the numbers in each tag, and the text in {@link #TEXT_TAG}. */
  public GeoKeys(IntFunction<double[]> tags, String text) {
    this.tags = tags;
    this.text = text;
    Epsg.start();
    // GeoTools copies all of the tags for each key that it looks up, so it gets only these.
    var metadata = new TIFFImageMetadata(List.of(GeoTIFFTagSet.getInstance()));
    // GeoTools expects the text to be as long as the keys say, and some writers make it shorter.
    add(metadata, TEXT_TAG, TIFFTag.TIFF_ASCII, 1, new String[] {text + " ".repeat(MOST_NUMBERS)});
    double[] directory = numbersIn(GeoTIFFTagSet.TAG_GEO_KEY_DIRECTORY);
    char[] shorts = new char[directory.length / ENTRY * ENTRY];
    for (int i = 0; i < shorts.length; i++) {
      shorts[i] = (char) directory[i];
    }
    add(metadata, GeoTIFFTagSet.TAG_GEO_KEY_DIRECTORY, TIFFTag.TIFF_SHORT, shorts.length, shorts);
    for (int tag :
        List.of(
            GeoTIFFTagSet.TAG_GEO_DOUBLE_PARAMS,
            GeoTIFFTagSet.TAG_MODEL_PIXEL_SCALE,
            GeoTIFFTagSet.TAG_MODEL_TIE_POINT,
            GeoTIFFTagSet.TAG_MODEL_TRANSFORMATION)) {
      double[] numbers = numbersIn(tag);
      if (tag == GeoTIFFTagSet.TAG_MODEL_PIXEL_SCALE && numbers.length > 1) {
        // Writers that give a negative scale mean north at the top too, and GDAL reads them so.
        numbers[1] = Math.abs(numbers[1]);
      }
      add(metadata, tag, TIFFTag.TIFF_DOUBLE, numbers.length, numbers);
    }
    this.decoder = new GeoTiffIIOMetadataDecoder(metadata);
  }

  /** From the column and row of a cell's centre to coordinates. Empty if the file does not say. */
  public Optional<AffineTransform> centresToModel() throws UnreadableFileException {
    if (!(decoder.hasTiePoints() && decoder.hasPixelScales()) && !decoder.hasModelTrasformation()) {
      return Optional.empty();
    }
    try {
      if (GeoTiffMetadata2CRSAdapter.getRasterToModel(decoder) instanceof AffineTransform affine) {
        return Optional.of(affine);
      }
      throw UnreadableFileException.damaged("its cells have no size or no position");
    } catch (GeoTiffException | RuntimeException | AssertionError e) {
      throw UnreadableFileException.damaged("its position makes no sense");
    }
  }

  /**
   * The scale of heights: the third value of the pixel scale. As in GDAL, it counts only in a file
   * with a vertical system.
   */
  public double heightScale() {
    double[] scale = numbersIn(GeoTIFFTagSet.TAG_MODEL_PIXEL_SCALE);
    return hasVertical() && scale.length > 2 && scale[2] != 0 ? scale[2] : 1;
  }

  /**
   * The offset of heights, from the first tie point. It too counts only in a file with a vertical
   * system.
   */
  public double heightOffset() {
    double[] tie = numbersIn(GeoTIFFTagSet.TAG_MODEL_TIE_POINT);
    return hasVertical() && tie.length > 5 ? tie[5] - tie[2] * heightScale() : 0;
  }

  /** The system that GeoTools makes of the keys. */
  CoordinateReferenceSystem system() throws FactoryException {
    try {
      return new GeoTiffMetadata2CRSAdapter(null).createCoordinateSystem(decoder);
    } catch (Exception e) {
      // GeoTools' own message lists every key, and throws if one points outside its tag.
      throw new FactoryException("The keys describe no system: " + e.getClass().getSimpleName());
    }
  }

  /**
   * The same keys with one changed or added. GeoTools takes the first of a key that is repeated.
   */
  GeoKeys with(int key, int code) {
    double[] directory = numbersIn(GeoTIFFTagSet.TAG_GEO_KEY_DIRECTORY);
    double[] changed =
        ArrayUtils.addAll(
            new double[] {1, 1, 0, 0, key, 0, 1, code},
            ArrayUtils.subarray(directory, ENTRY, directory.length));
    return new GeoKeys(
        tag -> tag == GeoTIFFTagSet.TAG_GEO_KEY_DIRECTORY ? changed : tags.apply(tag), text);
  }

  /** A key's code, unless it is missing, undefined or user-defined. */
  Optional<Integer> code(int key) {
    return number(key).map(Double::intValue).filter(code -> code > 0 && code != USER_DEFINED);
  }

  /** The value of the first of these keys that is there. */
  Optional<Double> number(int... keys) {
    return Arrays.stream(keys)
        .mapToObj(this::text)
        .filter(NumberUtils::isCreatable)
        .map(Double::valueOf)
        .findFirst();
  }

  double[] numbers(int key) {
    GeoKeyEntry entry = decoder.getGeoKeyRecord(key);
    return entry == null
        ? new double[0]
        : ArrayUtils.subarray(
            numbersIn(entry.getTiffTagLocation()),
            entry.getValueOffset(),
            entry.getValueOffset() + entry.getCount());
  }

  /** Empty if the key is missing, or points outside its tag. */
  String text(int key) {
    try {
      return StringUtils.stripToEmpty(decoder.getGeoKey(key));
    } catch (RuntimeException outside) {
      return "";
    }
  }

  private boolean hasVertical() {
    return number(VERTICAL, VERTICAL_UNIT).isPresent();
  }

  private double[] numbersIn(int tag) {
    return ArrayUtils.subarray(tags.apply(tag), 0, MOST_NUMBERS);
  }

  private static void add(TIFFImageMetadata metadata, int tag, int type, int count, Object values) {
    if (count > 0) {
      metadata
          .getRootIFD()
          .addTIFFField(new TIFFField(new TIFFTag("", tag, 1 << type), type, count, values));
    }
  }
}
