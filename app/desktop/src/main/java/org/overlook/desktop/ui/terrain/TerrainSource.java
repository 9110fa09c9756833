package org.overlook.desktop.ui.terrain;

import java.nio.file.Path;
import java.util.List;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.ReadOptions;

/**
 * The files that a terrain was read from, and how. There are none for one that ships or was sent.
 */
public record TerrainSource(List<Path> files, ReadOptions options, OpenedTerrain opened) {}
