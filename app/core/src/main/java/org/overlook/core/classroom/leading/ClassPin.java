package org.overlook.core.classroom.leading;

import org.overlook.terrain.geo.MapPoint;

/** A labelled place on the ground. The host gives the id. */
public record ClassPin(int id, double east, double north, String label) {
  public static final int MOST = 40;
  public static final int LONGEST_LABEL = 80;

  public MapPoint point() {
    return new MapPoint(east, north);
  }
}
