package org.overlook.core.field;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.drape.DrapeBuilder;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.OverlayPack;
import org.overlook.terrain.overlay.PlacedOverlay;
import org.overlook.terrain.shade.PixelWindow;

/**
 * Converts imported layers to and from the files that a class is handed
 * (docs/reference/messages.md). Both ways can be slow.
 */
public final class ImportedLayersCodec {
  public static final String PREFIX = "field/";

  private static final String DRAPE = "drape";
  private static final String BEFORE = "before";
  private static final String AFTER = "after";
  private static final String OVERLAY = "overlay/";
  private static final int DRAPE_PIXELS = 3072;
  private static final int BAND_PIXELS = 128;

  private ImportedLayersCodec() {}

  public static Map<String, byte[]> pack(ImportedLayers importedLayers, Landscape landscape)
      throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    if (importedLayers.drape().isPresent()) {
      files.put(DRAPE, jpeg(importedLayers.drape().get(), landscape));
    }
    if (importedLayers.comparison().isPresent()) {
      ComparedTerrain both = importedLayers.comparison().get();
      files.put(both.otherIsEarlier() ? BEFORE : AFTER, TerrainPack.pack(both.other()));
    }
    for (PlacedOverlay overlay : importedLayers.overlays()) {
      files.put(OVERLAY + (char) ('a' + files.size()), OverlayPack.pack(overlay));
    }
    return files;
  }

  /** Reads the files, and ignores any that this release does not know. */
  public static ImportedLayers unpack(SortedMap<String, byte[]> files, Terrain terrain)
      throws IOException {
    ImportedLayers importedLayers =
        new ImportedLayers(Optional.empty(), Optional.empty(), List.of());
    List<PlacedOverlay> overlays = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String name = file.getKey();
      if (name.equals(DRAPE)) {
        importedLayers =
            importedLayers.withDrape(
                Optional.of(
                    DrapeBuilder.stretched(
                        terrain.name(), new ByteArrayInputStream(file.getValue()), terrain)));
      } else if (name.equals(BEFORE) || name.equals(AFTER)) {
        TerrainChange change =
            TerrainChange.between(terrain, TerrainPack.unpack(file.getValue()), share -> {});
        importedLayers =
            importedLayers.withComparison(
                Optional.of(new ComparedTerrain(change, name.equals(BEFORE))));
      } else if (name.startsWith(OVERLAY)) {
        overlays.add(OverlayPack.unpack(file.getValue()));
      }
    }
    return importedLayers.withOverlays(overlays);
  }

  /** The drape as it lies over the height tint, from edge to edge of the grid. */
  private static byte[] jpeg(Drape drape, Landscape landscape) throws IOException {
    HeightGrid grid = landscape.terrain().heights();
    double scale = Math.min(4, (double) DRAPE_PIXELS / Math.max(grid.columns(), grid.rows()));
    PixelWindow whole =
        PixelWindow.whole(
            grid, (int) Math.ceil(scale * grid.columns()), (int) Math.ceil(scale * grid.rows()));
    BufferedImage image =
        new BufferedImage(whole.width(), whole.height(), BufferedImage.TYPE_INT_RGB);
    for (int top = 0; top < whole.height(); top += BAND_PIXELS) {
      PixelWindow band =
          new PixelWindow(
              whole.firstColumn(),
              whole.row(top),
              whole.columnStep(),
              whole.rowStep(),
              whole.width(),
              Math.min(BAND_PIXELS, whole.height() - top));
      image.setRGB(
          0,
          top,
          band.width(),
          band.height(),
          landscape.relief().bake(band, List.of(landscape.tint(), drape)),
          0,
          band.width());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", bytes);
    return bytes.toByteArray();
  }
}
