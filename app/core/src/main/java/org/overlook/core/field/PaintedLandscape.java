package org.overlook.core.field;

import java.util.Optional;
import org.overlook.core.field.map.MapContours;
import org.overlook.core.world.landscape.Landscape;

/**
 * A landscape as each view paints it.
 *
 * @param contours those of the map, which it labels
 */
public record PaintedLandscape(Landscape in3d, Landscape onMap, Optional<MapContours> contours) {}
