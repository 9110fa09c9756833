package org.overlook.terrain.format.tiff;

import it.geosolutions.imageio.plugins.tiff.TIFFField;
import it.geosolutions.imageio.plugins.tiff.TIFFTag;
import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageMetadata;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The tags of one image of a TIFF, by their numbers. A tag of the wrong type counts as missing. */
record TiffTags(int image, ByteOrder order, TIFFImageMetadata metadata) {
  boolean has(int tag) {
    return metadata.getTIFFField(tag) != null;
  }

  long integer(int tag, long otherwise) {
    return Arrays.stream(integers(tag)).findFirst().orElse(otherwise);
  }

  long[] integers(int tag) {
    return Arrays.stream(reals(tag)).mapToLong(it -> (long) it).toArray();
  }

  double[] reals(int tag) {
    TIFFField field = metadata.getTIFFField(tag);
    if (field == null || field.getType() == TIFFTag.TIFF_ASCII) {
      return new double[0];
    }
    // The decoder gives BigTIFF's offsets only as longs.
    return field.getData() instanceof long[] longs
        ? Arrays.stream(longs).asDoubleStream().toArray()
        : IntStream.range(
                0,
                field.isIntegral() || field.getType() <= TIFFTag.TIFF_DOUBLE ? field.getCount() : 0)
            .mapToDouble(field::getAsDouble)
            .toArray();
  }

  String text(int tag) {
    TIFFField field = metadata.getTIFFField(tag);
    return field != null && field.getData() instanceof String[] parts
        ? String.join("|", parts)
        : "";
  }
}
