package org.overlook.core.field.map;

import java.util.List;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/** The ground that a map shows, north up. Pixels count from the top left. */
public record MapExtent(MapPoint centre, double metresPerPixel, double width, double height) {
  private static final double MARGIN_PIXELS = 8;
  private static final double MOST_PIXELS_A_CELL = 40;

  public static MapExtent whole(Terrain terrain, double width, double height) {
    MapPoint reach = reach(terrain);
    double across = reach.east() / Math.max(1, width / 2 - MARGIN_PIXELS);
    double down = reach.north() / Math.max(1, height / 2 - MARGIN_PIXELS);
    return new MapExtent(new MapPoint(0, 0), Math.max(across, down), width, height);
  }

  /** From the origin to the terrain's farthest edges. */
  public static MapPoint reach(Terrain terrain) {
    List<MapPoint> corners = terrain.corners();
    return new MapPoint(
        corners.stream().mapToDouble(c -> Math.abs(c.east())).max().orElseThrow()
            + terrain.placement().cellXMetres() / 2,
        corners.stream().mapToDouble(c -> Math.abs(c.north())).max().orElseThrow()
            + terrain.placement().cellYMetres() / 2);
  }

  public double x(MapPoint point) {
    return width / 2 + (point.east() - centre.east()) / metresPerPixel;
  }

  public double y(MapPoint point) {
    return height / 2 - (point.north() - centre.north()) / metresPerPixel;
  }

  public MapPoint toMap(double x, double y) {
    return new MapPoint(
        centre.east() + (x - width / 2) * metresPerPixel,
        centre.north() - (y - height / 2) * metresPerPixel);
  }

  /** The ground along the shorter side. */
  public double spanMetres() {
    return metresPerPixel * Math.max(1, Math.min(width, height));
  }

  public MapExtent showing(MapPoint middle, double spanMetres) {
    return new MapExtent(middle, metresPerPixel * spanMetres / spanMetres(), width, height);
  }

  public MapExtent dragged(double right, double down) {
    return showing(toMap(width / 2 - right, height / 2 - down), spanMetres());
  }

  /** Scales the ground that is shown, about a pixel that keeps its place. */
  public MapExtent zoomed(double x, double y, double factor) {
    return showing(
        toMap(x + (width / 2 - x) * factor, y + (height / 2 - y) * factor), factor * spanMetres());
  }

  /** The nearest extent that shows no more than the whole terrain, and does not leave it. */
  public MapExtent within(Terrain terrain) {
    double finest = terrain.placement().cellXMetres() / MOST_PIXELS_A_CELL;
    double scale =
        Math.min(whole(terrain, width, height).metresPerPixel, Math.max(finest, metresPerPixel));
    MapPoint reach = reach(terrain);
    double east = Math.max(0, reach.east() - (width / 2 - MARGIN_PIXELS) * scale);
    double north = Math.max(0, reach.north() - (height / 2 - MARGIN_PIXELS) * scale);
    MapPoint middle =
        new MapPoint(
            Math.max(-east, Math.min(east, centre.east())),
            Math.max(-north, Math.min(north, centre.north())));
    return new MapExtent(middle, scale, width, height);
  }

  /** The same ground in more pixels. */
  public MapExtent finer(double factor) {
    return new MapExtent(
        centre, metresPerPixel / factor, Math.ceil(width * factor), Math.ceil(height * factor));
  }
}
