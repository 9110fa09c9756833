package org.overlook.terrain.download;

import java.util.List;
import java.util.stream.Stream;
import org.overlook.terrain.format.ReadArea;

/** Reads a box as people type it, with each edge in any form that {@link PlaceText} takes. */
public final class AreaText {
  private AreaText() {}

  /**
   * West, south, east and north, with commas or semicolons between them.
   *
   * @throws IllegalArgumentException with a message for the person who typed it
   */
  public static ReadArea.Bounds parse(String text) {
    return of(
        Stream.of(";", ",\\s", ",")
            .map(separator -> List.of(text.split(separator, -1)))
            .filter(parts -> parts.size() == 4)
            .findFirst()
            .orElse(List.of("", "", "", "")));
  }

  /** As {@link #parse}, for four edges that are already separate. */
  public static ReadArea.Bounds of(List<String> edges) {
    double west = PlaceText.longitude(edges.get(0)).orElse(Double.NaN);
    double east = PlaceText.longitude(edges.get(2)).orElse(Double.NaN);
    boolean allRound = east - west == 360;
    return new ReadArea.Bounds(
        allRound ? -180 : west >= 180 ? west - 360 : west,
        PlaceText.latitude(edges.get(1)).orElse(Double.NaN),
        allRound ? 180 : east > 180 ? east - 360 : east,
        PlaceText.latitude(edges.get(3)).orElse(Double.NaN));
  }
}
