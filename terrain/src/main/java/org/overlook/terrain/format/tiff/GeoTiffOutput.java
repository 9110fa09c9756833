package org.overlook.terrain.format.tiff;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.tiff.GeoTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.grid.HeightGrid;

/** Writes a deflated GeoTIFF of a grid that has north at the top, in a projected system. */
public record GeoTiffOutput(int epsgCode, Lattice lattice, int columns, int rows) {
  public static final int VOID = -9999;
  private static final int TILE_SIDE = 256;

  public byte[] ofHeights(HeightGrid grid) throws IOException {
    var grey =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_GRAY),
            false,
            false,
            Transparency.OPAQUE,
            DataBuffer.TYPE_FLOAT);
    var pixels = grey.createCompatibleWritableRaster(columns, rows);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        float metres = grid.at(column, row);
        pixels.setSample(column, row, 0, Float.isNaN(metres) ? VOID : metres);
      }
    }
    List<TIFFField> tags = placement();
    tags.add(tag(GeoTiff.GDAL_NODATA, TIFFTag.TIFF_ASCII, new String[] {Integer.toString(VOID)}));
    return write(new BufferedImage(grey, pixels, false, null), tags);
  }

  public byte[] ofColours(int[] argb) throws IOException {
    var rgba =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            true,
            false,
            Transparency.TRANSLUCENT,
            DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(rgba, rgba.createCompatibleWritableRaster(columns, rows), false, null);
    image.setRGB(0, 0, columns, rows, argb, 0, columns);
    return write(image, placement());
  }

  private List<TIFFField> placement() {
    Coordinates corner = lattice.at(-0.5, -0.5);
    double[] scale = {lattice.cellX(), lattice.cellY(), 0};
    double[] tiePoint = {0, 0, 0, corner.x(), corner.y(), 0};
    char[] geoKeys = {
      1, 1, 0, 3, // Version 1.1.0 of the directory, with three keys.
      1024, 0, 1, 1, // The model is projected.
      1025, 0, 1, 1, // A pixel is an area.
      3072, 0, 1, (char) epsgCode
    };
    return new ArrayList<>(
        List.of(
            tag(GeoTIFFTagSet.TAG_MODEL_PIXEL_SCALE, TIFFTag.TIFF_DOUBLE, scale),
            tag(GeoTIFFTagSet.TAG_MODEL_TIE_POINT, TIFFTag.TIFF_DOUBLE, tiePoint),
            tag(GeoTIFFTagSet.TAG_GEO_KEY_DIRECTORY, TIFFTag.TIFF_SHORT, geoKeys)));
  }

  private static TIFFField tag(int number, int type, Object array) {
    return new TIFFField(
        new TIFFTag("Tag " + number, number, 1 << type), type, Array.getLength(array), array);
  }

  private static byte[] write(BufferedImage image, List<TIFFField> tags) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    how.setCompressionType("ZLib");
    how.setCompressionQuality(0.2f);
    how.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
    how.setTiling(TILE_SIDE, TILE_SIDE, 0, 0);
    TIFFDirectory directory =
        TIFFDirectory.createFromMetadata(
            writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), how));
    tags.forEach(directory::addTIFFField);
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, directory.getAsMetadata()), how);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
