package org.overlook.desktop.ui.terrain;

import org.overlook.core.world.landscape.Landscape;

/** The terrain in the window, and where it came from. */
record ShownTerrain(TerrainSource source, Landscape landscape) {}
