package org.overlook.terrain.format.raster;

/** A rectangle of a grid's cells. Right and bottom are just outside it. */
public record CellWindow(int left, int top, int right, int bottom) {
  public static CellWindow whole(int columns, int rows) {
    return new CellWindow(0, 0, columns, rows);
  }

  public int columns() {
    return right - left;
  }

  public int rows() {
    return bottom - top;
  }

  public long cells() {
    return (long) columns() * rows();
  }

  public boolean isEmpty() {
    return right <= left || bottom <= top;
  }

  public CellWindow intersection(CellWindow other) {
    return new CellWindow(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  public CellWindow union(CellWindow other) {
    return new CellWindow(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  public CellWindow moved(int across, int down) {
    return new CellWindow(left + across, top + down, right + across, bottom + down);
  }
}
