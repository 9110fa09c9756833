package org.overlook.terrain.overlay.read;

import java.util.Locale;

/** What a reader may leave out. */
enum Omission {
  NETWORK_LINK("network link", ": Overlook fetches nothing that a file points to"),
  PICTURE("picture", " (screen or photo overlay)"),
  UNPLACED_PHOTO("photo", " with no GPS position"),
  MODEL("3D model", ""),
  TOUR("tour", ""),
  SWAPPED("position", " with a latitude beyond 90°: latitude and longitude seem to be swapped"),
  PROJECTED(
      "position",
      " in projected coordinates, such as UTM, that name no system: put a .prj file or an EPSG column with them, or open them over a terrain in the same system"),
  UNUSUAL_SHAPE("shape", " of 3D surfaces, or damaged: in QGIS, export the layer as GeoJSON"),
  UNREADABLE("position", " that could not be read as a latitude and a longitude"),
  NO_SHAPE("feature", " with no place on the map");

  private final String thing;
  private final String why;

  Omission(String thing, String why) {
    this.thing = thing;
    this.why = why;
  }

  /**
   * Whether the thing left out was meant for the map, and a change to the file would bring it back.
   */
  boolean isLoss() {
    return this == SWAPPED || this == PROJECTED || this == UNUSUAL_SHAPE || this == UNREADABLE;
  }

  String sentence(int count) {
    return String.format(
        Locale.ROOT, "Left out %,d %s%s%s.", count, thing, count == 1 ? "" : "s", why);
  }
}
