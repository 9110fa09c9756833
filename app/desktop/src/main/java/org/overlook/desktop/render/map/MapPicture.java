package org.overlook.desktop.render.map;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;

/** Shaded relief of a whole grid, in its true proportions, with its voids clear. */
public final class MapPicture {
  private MapPicture() {}

  /** Can be called on any thread. */
  public static Image of(Landscape landscape, int longerSidePixels) {
    Terrain terrain = landscape.relief().terrain();
    HeightGrid grid = terrain.heights();
    double perMetre = longerSidePixels / terrain.spanMetres();
    int width =
        (int)
            Math.max(1, Math.round(grid.columns() * terrain.placement().cellXMetres() * perMetre));
    int height =
        (int) Math.max(1, Math.round(grid.rows() * terrain.placement().cellYMetres() * perMetre));
    PixelWindow window = PixelWindow.whole(grid, width, height);
    int[] pixels = landscape.bake(window);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (Float.isNaN(
            grid.at((int) Math.round(window.column(x)), (int) Math.round(window.row(y))))) {
          pixels[y * width + x] = 0;
        }
      }
    }
    WritableImage image = new WritableImage(width, height);
    image
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
    return image;
  }
}
