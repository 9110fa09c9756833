package org.overlook.terrain.format;

import org.overlook.terrain.geo.Place;

/** The part of a file, or of a set of tiles, to read. */
public sealed interface ReadArea {
  Fractions WHOLE = new Fractions(0, 0, 1, 1);

  /** A rectangle of the whole grid, from (0, 0) at its top left corner to (1, 1). */
  record Fractions(double left, double top, double right, double bottom) implements ReadArea {
    public Fractions {
      if (!(0 <= left && left < right && right <= 1 && 0 <= top && top < bottom && bottom <= 1)) {
        throw new IllegalArgumentException("An area must have a size and lie inside the grid");
      }
    }

    /**
     * Narrows this rectangle to a part of it. {@code picked} is in fractions of this rectangle, as
     * on a map that shows only it.
     */
    public Fractions part(Fractions picked) {
      double width = right - left;
      double height = bottom - top;
      return new Fractions(
          left + picked.left * width,
          top + picked.top * height,
          Math.min(1, left + picked.right * width),
          Math.min(1, top + picked.bottom * height));
    }
  }

  /** The cells that cover a box of WGS84 degrees. One whose west is above its east crosses 180°. */
  record Bounds(double west, double south, double east, double north) implements ReadArea {
    public Bounds {
      // A box that would cross 180° and be wider than half the globe is refused: its west and east
      // were probably swapped.
      if (!(Math.abs(west) <= 180
              && Math.abs(east) <= 180
              && (west < east || (west - east > 180 && west - east < 360)))
          || !(-90 <= south && south < north && north <= 90)) {
        throw new IllegalArgumentException(
            "An area is WEST,SOUTH,EAST,NORTH in degrees, such as -122.25,46.15,-122.13,46.25");
      }
    }

    /** The place at given shares of the way from the west edge and from the south edge. */
    Place at(double across, double up) {
      double width = east - west + (west < east ? 0 : 360);
      return new Place(
          Math.min(north, south + (north - south) * up),
          Math.IEEEremainder(west + width * across, 360));
    }
  }
}
