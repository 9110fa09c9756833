package org.overlook.core.field;

import java.util.List;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.grid.Terrain;

/**
 * Another survey of the terrain that is showing, on its grid.
 *
 * @param fromOwn the change from the terrain that is showing to the other, whichever came first
 * @param warnings of the other's file, if it was chosen on this computer
 */
public record ComparedTerrain(
    TerrainChange fromOwn, boolean otherIsEarlier, List<TerrainWarning> warnings) {
  public ComparedTerrain(TerrainChange fromOwn, boolean otherIsEarlier) {
    this(fromOwn, otherIsEarlier, List.of());
  }

  public Terrain other() {
    return fromOwn.after();
  }

  /** The change from the earlier survey to the later. */
  public TerrainChange inOrder() {
    return otherIsEarlier ? fromOwn.reversed() : fromOwn;
  }

  /**
   * Converts a blend towards the other survey into a share of the way from the earlier to the
   * later.
   */
  public double laterShare(double blend) {
    return otherIsEarlier ? 1 - blend : blend;
  }

  public ComparedTerrain swapped() {
    return new ComparedTerrain(fromOwn, !otherIsEarlier, warnings);
  }
}
