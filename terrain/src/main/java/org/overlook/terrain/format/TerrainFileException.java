package org.overlook.terrain.format;

import java.io.IOException;
import java.util.List;
import org.overlook.terrain.format.input.UnreadableFileException;

/** Terrain cannot be read. The message names the file, and tells a teacher why and what to do. */
public final class TerrainFileException extends IOException {
  private static final long serialVersionUID = 1;

  public TerrainFileException(String message) {
    super(message);
  }

  public TerrainFileException(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * The grids that the user could pick with {@link ReadOptions#withPick}; empty if picking would
   * not help.
   */
  public List<String> choices() {
    return getCause() instanceof UnreadableFileException unreadable
        ? unreadable.choices()
        : List.of();
  }

  /** Whether an area of the file could be read, though the whole cannot. */
  public boolean needsArea() {
    return getCause() instanceof UnreadableFileException unreadable && unreadable.isTooWide();
  }
}
