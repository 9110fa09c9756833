package org.overlook.terrain.format.tiff;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.geotools.api.parameter.GeneralParameterValue;
import org.geotools.api.parameter.ParameterValue;
import org.geotools.api.referencing.FactoryException;
import org.geotools.coverage.grid.GridCoverageFactory;
import org.geotools.coverage.grid.io.AbstractGridFormat;
import org.geotools.coverage.grid.io.imageio.GeoToolsWriteParams;
import org.geotools.coverage.util.CoverageUtilities;
import org.geotools.gce.geotiff.GeoTiffFormat;
import org.geotools.gce.geotiff.GeoTiffWriteParams;
import org.geotools.gce.geotiff.GeoTiffWriter;
import org.geotools.geometry.jts.ReferencedEnvelope;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.grid.HeightGrid;

/** Writes a north-up grid as a deflated GeoTIFF, through GeoTools. */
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
    Map<String, Object> properties = new HashMap<>();
    CoverageUtilities.setNoDataProperty(properties, VOID);
    return write(new BufferedImage(grey, pixels, false, null), properties);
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
    return write(image, Map.of());
  }

  private byte[] write(BufferedImage image, Map<String, Object> properties) throws IOException {
    Coordinates first = lattice.at(-0.5, -0.5);
    Coordinates last = lattice.at(columns - 0.5, rows - 0.5);
    var how = new GeoTiffWriteParams();
    how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    how.setCompressionType("Deflate");
    how.setCompressionQuality(0.2f);
    how.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
    how.setTiling(TILE_SIDE, TILE_SIDE);
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      var bounds =
          new ReferencedEnvelope(first.x(), last.x(), last.y(), first.y(), Epsg.system(epsgCode));
      ParameterValue<GeoToolsWriteParams> encoding =
          AbstractGridFormat.GEOTOOLS_WRITE_PARAMS.createValue();
      encoding.setValue(how);
      ParameterValue<Boolean> hasVoids = GeoTiffFormat.WRITE_NODATA.createValue();
      hasVoids.setValue(!properties.isEmpty());
      new GeoTiffWriter(out)
          .write(
              new GridCoverageFactory().create("", image, bounds, null, null, properties),
              new GeneralParameterValue[] {encoding, hasVoids});
    } catch (FactoryException e) {
      throw new IllegalArgumentException("EPSG:" + epsgCode + " is not a known system", e);
    }
    return bytes.toByteArray();
  }
}
