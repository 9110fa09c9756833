package org.overlook.terrain.overlay;

import java.util.List;

/**
 * The part of an overlay that lies on a terrain, in that terrain's frame.
 *
 * @param labels the most important first: by rank, and within a rank the highest first
 * @param lines lines, and the outlines of polygons
 * @param inside how many features lie on the terrain, wholly or in part
 * @param outside how many lie wholly off it
 * @param notices sentences for the teacher: what was left out or assumed, and why nothing shows
 * @param problems those notices that tell of something meant for the map that is not on it. They
 *     are for a lesson's author, and are not sent to a class.
 */
public record PlacedOverlay(
    String name,
    List<OverlayLabel> labels,
    List<Polyline> lines,
    List<FilledPolygon> fills,
    int inside,
    int outside,
    List<String> notices,
    List<String> problems) {
  public static final double LINE_PIXELS = 2.5;

  public PlacedOverlay {
    labels = List.copyOf(labels);
    lines = List.copyOf(lines);
    fills = List.copyOf(fills);
    notices = List.copyOf(notices);
    problems = List.copyOf(problems);
  }

  /** An overlay with no {@code problems}, as students receive it. */
  public PlacedOverlay(
      String name,
      List<OverlayLabel> labels,
      List<Polyline> lines,
      List<FilledPolygon> fills,
      int inside,
      int outside,
      List<String> notices) {
    this(name, labels, lines, fills, inside, outside, notices, List.of());
  }
}
