package org.overlook.launcher;

import java.io.PrintWriter;
import java.util.List;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The terrain that a command describes or measures, and how to read it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TerrainTarget {
  @Mixin private ReadingFlags reading;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "An elevation file, or neighbouring tiles.")
  private List<String> names;

  OpenedTerrain read() throws TerrainFileException {
    return reading.read(names);
  }

  /** Reads, and prints each warning. */
  OpenedTerrain read(PrintWriter warnings) throws TerrainFileException {
    return reading.read(names, warnings);
  }

  OpenedTerrain readOnly(ReadArea area) throws TerrainFileException {
    return TerrainFiles.read(
        ReadingFlags.paths(names), reading.options().withArea(area), Progress.NONE);
  }

  MapPoint locate(Place place, Terrain terrain) {
    return Arguments.onMap(place, terrain, names);
  }
}
