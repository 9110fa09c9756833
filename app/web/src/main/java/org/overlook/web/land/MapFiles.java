package org.overlook.web.land;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.core.field.map.ContourLabel;
import org.overlook.core.field.map.MapContours;
import org.overlook.core.field.map.MapExtent;
import org.overlook.core.field.map.MapImage;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The map of one look, in square tiles named {@code LEVEL/X/Y}, counted east and south from its
 * north-west corner. Each level is √2 times as fine as the last, so that contours stay about a
 * pixel wide. A tile has its contours' heights, the runs of pixels that are void, and a JPEG.
 */
record MapFiles(Landscape landscape, Optional<MapContours> contours) implements LandFiles.Source {
  static final int TILE_PIXELS = 384;

  private static final int MOST_PIXELS_A_CELL = 80;
  private static final int LABEL_MARGIN_PIXELS = 28;
  private static final int VOID_GREY = 0x999999;
  private static final Pattern TILE =
      Pattern.compile("(0|[1-9][0-9]?)/(0|[1-9][0-9]{0,5})/(0|[1-9][0-9]{0,5})");

  record Height(MapPoint at, String text, double tiltDegrees) {}

  record TileHeader(List<Height> heights) {}

  /** At level 0 one tile holds the whole terrain. */
  static double metresPerPixel(Terrain terrain, int level) {
    MapPoint reach = MapExtent.reach(terrain);
    return 2 * Math.max(reach.east(), reach.north()) / TILE_PIXELS / Math.pow(2, level / 2.0);
  }

  static int finestLevel(Terrain terrain) {
    double finest = terrain.placement().cellXMetres() / MOST_PIXELS_A_CELL;
    return (int) Math.max(0, 2 * Math.log(metresPerPixel(terrain, 0) / finest) / Math.log(2));
  }

  @Override
  public Optional<Callable<byte[]>> file(String name) {
    Matcher parts = TILE.matcher(name);
    Terrain terrain = landscape.terrain();
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > finestLevel(terrain)) {
      return Optional.empty();
    }
    double scale = metresPerPixel(terrain, Integer.parseInt(parts.group(1)));
    double side = scale * TILE_PIXELS;
    MapPoint reach = MapExtent.reach(terrain);
    double east = side * Integer.parseInt(parts.group(2));
    double south = side * Integer.parseInt(parts.group(3));
    if (east > 2 * reach.east() || south > 2 * reach.north()) {
      return Optional.empty();
    }
    MapPoint centre =
        new MapPoint(east + side / 2 - reach.east(), reach.north() - south - side / 2);
    return Optional.of(() -> tile(new MapExtent(centre, scale, TILE_PIXELS, TILE_PIXELS)));
  }

  private byte[] tile(MapExtent extent) throws IOException {
    int[] pixels = new int[TILE_PIXELS * TILE_PIXELS];
    MapImage.of(landscape, extent).pixels().get(pixels);
    PackedFile file =
        new PackedFile(
            new TileHeader(contours.map(lines -> heights(lines, extent)).orElse(List.of())));
    List<Integer> runs = fillVoids(pixels);
    file.add(runs.size());
    runs.forEach(file::add);
    file.addBytes(Jpeg.of(pixels, TILE_PIXELS));
    return file.toBytes();
  }

  /**
   * Gives voids the colour beside them, since JPEG would smear black into the ground. Returns the
   * lengths of the runs of ground and of void, in turn.
   */
  private static List<Integer> fillVoids(int[] pixels) {
    List<Integer> runs = new ArrayList<>();
    boolean inVoid = false;
    int start = 0;
    for (int i = 0; i < pixels.length; i++) {
      if ((pixels[i] == 0) != inVoid) {
        runs.add(i - start);
        start = i;
        inVoid = !inVoid;
      }
      if (inVoid) {
        pixels[i] = i == 0 ? VOID_GREY : pixels[i - 1];
      }
    }
    runs.add(pixels.length - start);
    return runs;
  }

  private List<Height> heights(MapContours lines, MapExtent tile) {
    double side = TILE_PIXELS + 1.5 * LABEL_MARGIN_PIXELS;
    MapExtent grown = new MapExtent(tile.centre(), tile.metresPerPixel(), side, side);
    return ContourLabel.across(landscape.relief().terrain(), grown, lines.intervalMetres()).stream()
        .map(label -> new Height(label.at(), lines.label(label.metres()), label.tiltDegrees()))
        .toList();
  }
}
