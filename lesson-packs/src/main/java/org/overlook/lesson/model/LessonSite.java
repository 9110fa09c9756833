package org.overlook.lesson.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/**
 * A lesson's terrain, opened. It has a place on the Earth.
 *
 * @param toOther from the terrain to the lesson's other one, whichever came first, on the terrain's
 *     grid
 * @param system that of the terrain's file, where the lesson holds that file as it came
 * @param warnings of each of the lesson's terrains
 */
public record LessonSite(
    Terrain terrain,
    Optional<TerrainChange> toOther,
    boolean otherIsEarlier,
    Optional<CoordinateSystem> system,
    Map<TerrainReference, List<TerrainWarning>> warnings) {
  public LessonSite {
    warnings = Map.copyOf(warnings);
    if (terrain.frame().isEmpty()) {
      throw new IllegalArgumentException(
          terrain.name()
              + " has no place on the Earth, which a lesson needs. Give it a coordinate system first.");
    }
  }

  public LessonSite(Terrain terrain, Optional<TerrainChange> toOther, boolean otherIsEarlier) {
    this(terrain, toOther, otherIsEarlier, Optional.empty(), Map.of());
  }

  public static LessonSite of(Terrain terrain) {
    return new LessonSite(terrain, Optional.empty(), false);
  }

  public List<TerrainWarning> warningsOf(TerrainReference ground) {
    return warnings.getOrDefault(ground, List.of());
  }

  public LocalFrame frame() {
    return terrain.frame().orElseThrow();
  }

  public List<MapPoint> onMap(List<Place> places) {
    return places.stream().map(frame()::toMap).toList();
  }

  public List<Place> onEarth(List<MapPoint> points) {
    return points.stream().map(frame()::toPlace).toList();
  }

  /** From the earlier terrain to the later. */
  public Optional<TerrainChange> change() {
    return toOther.map(it -> otherIsEarlier ? it.reversed() : it);
  }
}
