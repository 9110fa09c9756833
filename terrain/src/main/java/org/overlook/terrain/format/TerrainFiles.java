package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.crs.ZonedSystems;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;

/** Reads elevation files. A read can take seconds, so keep it off a window's thread. */
public final class TerrainFiles {
  private TerrainFiles() {}

  /** Starts the projection library, which takes about two seconds. Any thread may call it. */
  public static void warmUp() {
    try {
      ZonedSystems.utm(Epsg.NAD27, 10).around(new Coordinates(500_000, 5_000_000));
    } catch (UnknownSystemException | UnreadableFileException e) {
      throw new IllegalStateException("The projection library does not work", e);
    }
  }

  /** Whether a file is in an elevation format, even if it is damaged. Only the header is read. */
  public static boolean isElevation(Path file) {
    try {
      return !FormatDetector.open(InputFile.of(file)).isEmpty();
    } catch (IOException damaged) {
      return damaged instanceof UnreadableFileException unreadable && !unreadable.holdsNoHeights();
    }
  }

  /** Reads a file, an archive or a folder, with the default options. */
  public static OpenedTerrain read(Path path) throws TerrainFileException {
    return read(List.of(path), ReadOptions.DEFAULTS, Progress.NONE);
  }

  /**
   * Reads one file, or joins neighbouring tiles. The terrain has at most {@link
   * TerrainPack#MOST_CELLS} cells.
   *
   * @throws CancellationException if {@code progress} cancels, or the thread is interrupted
   */
  public static OpenedTerrain read(List<Path> paths, ReadOptions options, Progress progress)
      throws TerrainFileException {
    if (paths.isEmpty()) {
      throw new IllegalArgumentException("Name at least one elevation file.");
    }
    String name = ElevationFileFinder.nameOf(paths.get(0));
    return FileErrors.on(
        paths.size() == 1 ? name : name + " with " + (paths.size() - 1) + " more",
        () -> new TerrainReader(options, progress).of(paths));
  }
}
