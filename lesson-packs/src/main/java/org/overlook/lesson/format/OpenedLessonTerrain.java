package org.overlook.lesson.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.lesson.model.ReadingKey;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.grid.Terrain;

/**
 * One of a lesson's terrains, read as the lesson states, with warnings about what had to be
 * guessed.
 */
record OpenedLessonTerrain(
    Terrain terrain, Optional<CoordinateSystem> system, List<TerrainWarning> warnings) {
  static OpenedLessonTerrain ofPack(Terrain terrain, TerrainReading reading) {
    return new OpenedLessonTerrain(
        terrain,
        Optional.empty(),
        reading.guesses().entrySet().stream()
            .filter(it -> !(it.getKey() == ReadingKey.RESOLUTION && reading.reducedAccepted()))
            .sorted(Map.Entry.comparingByKey())
            .map(it -> new TerrainWarning(it.getValue(), Optional.of(it.getKey()), List.of()))
            .toList());
  }

  /**
   * Reads a terrain file. If it holds several grids, the first is taken, with a warning: a class
   * cannot stop to ask.
   */
  static OpenedLessonTerrain ofFile(Path file, TerrainReading reading, Progress progress)
      throws IOException {
    try {
      OpenedTerrain opened = TerrainFiles.read(List.of(file), reading.options(), progress);
      return new OpenedLessonTerrain(
          opened.terrain(), opened.system(), TerrainWarning.of(opened, reading));
    } catch (TerrainFileException e) {
      List<String> grids = e.choices();
      if (grids.isEmpty() || reading.options().pick().isPresent()) {
        throw e;
      }
      OpenedLessonTerrain first =
          ofFile(file, reading.stating(ReadingKey.PICK, grids.get(0)), progress);
      List<TerrainWarning> warnings = new ArrayList<>(first.warnings());
      warnings.add(
          0,
          new TerrainWarning(
              "It holds several grids: " + String.join(", ", grids) + ". The first was taken.",
              Optional.of(ReadingKey.PICK),
              grids));
      return new OpenedLessonTerrain(first.terrain(), first.system(), warnings);
    }
  }

  OpenedLessonTerrain named(String name) {
    return new OpenedLessonTerrain(
        new Terrain(name, terrain.heights(), terrain.placement(), terrain.frame()),
        system,
        warnings);
  }
}
