package org.overlook.terrain.overlay.paint;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.overlay.FilledPolygon;
import org.overlook.terrain.overlay.PlacedOverlay;
import org.overlook.terrain.shade.ShadeLayer;
import org.overlook.terrain.shade.ShadePatch;

/** Paints the polygons of an overlay, and over them its lines and outlines. */
public final class OverlayLayer implements ShadeLayer {
  private record Area(List<GridPath> rings, Color colour) {}

  private final SpatialIndex<Area> areas;
  private final LineLayer lines;

  public OverlayLayer(PlacedOverlay overlay, Placement placement) {
    this.areas =
        new SpatialIndex<>(
            overlay.fills().stream().map(fill -> area(fill, placement)).toList(),
            area -> area.rings().get(0).extent());
    this.lines = LineLayer.cased(overlay.lines(), placement);
  }

  private static Area area(FilledPolygon fill, Placement placement) {
    return new Area(
        fill.rings().stream().map(ring -> new GridPath(ring, placement)).toList(),
        new Color((Math.round(255 * fill.opacity()) << 24) | (fill.rgb() & 0xffffff), true));
  }

  @Override
  public void paint(ShadePatch patch) {
    Envelope reach = ScratchCanvas.reach(patch.window(), 0);
    List<Area> near = areas.within(reach);
    if (!near.isEmpty()) {
      var scratchCanvas = new ScratchCanvas(patch);
      for (Area area : near) {
        var path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        area.rings().stream()
            .filter(ring -> ring.extent().intersects(reach))
            .forEach(ring -> scratchCanvas.append(ring, path));
        scratchCanvas.graphics.setColor(area.colour());
        scratchCanvas.graphics.fill(path);
      }
      scratchCanvas.finish();
    }
    lines.paint(patch);
  }
}
