package org.overlook.terrain.analysis.contour;

import java.util.List;
import java.util.stream.IntStream;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Placement;

/** One line at one height, with the higher ground on its left. A ring ends where it began. */
public final class Contour {
  private static final int INDEX_EVERY = 5;

  private final int step;
  private final double levelMetres;
  private final float[] columnsAndRows;

  Contour(int step, double levelMetres, float[] columnsAndRows) {
    this.step = step;
    this.levelMetres = levelMetres;
    this.columnsAndRows = columnsAndRows;
  }

  public double levelMetres() {
    return levelMetres;
  }

  /** Whether this is an index contour: every fifth line, which a map draws heavier and labels. */
  public boolean isIndex() {
    return step % INDEX_EVERY == 0;
  }

  /** How many points it has: at least two. */
  public int size() {
    return columnsAndRows.length / 2;
  }

  public GridPoint point(int index) {
    return new GridPoint(columnsAndRows[2 * index], columnsAndRows[2 * index + 1]);
  }

  public List<MapPoint> onMap(Placement placement) {
    return IntStream.range(0, size())
        .mapToObj(i -> placement.toMap(columnsAndRows[2 * i], columnsAndRows[2 * i + 1]))
        .toList();
  }
}
