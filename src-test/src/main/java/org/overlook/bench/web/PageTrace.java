package org.overlook.bench.web;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import java.util.List;
import org.overlook.core.world.flight.Pose;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;

/** Reads what a page that was opened with {@code ?trace} has drawn. */
public final class PageTrace {
  private PageTrace() {}

  /** A class's address, with the trace turned on. */
  public static String tracing(String address) {
    return address.replace("/#", "/?trace#");
  }

  /** The page's last frames, in the terrain's local frame. */
  public static RecordedTrack read(Page page, LocalFrame frame, int mostFrames) {
    RecordedTrack track = new RecordedTrack();
    Object rows = page.evaluate("(most) => window.overlookTrace.slice(-most)", mostFrames);
    for (Object row : (List<?>) requireNonNull(rows)) {
      double[] cells =
          ((List<?>) row).stream().mapToDouble(cell -> ((Number) cell).doubleValue()).toArray();
      MapPoint point = frame.toMap(new Place(cells[1], cells[2]));
      Vector3 position = new Vector3(point.east(), point.north(), cells[3]);
      track.add(cells[0], new Pose(position, cells[4] - frame.convergenceDegrees(point), 0, 0));
    }
    return track;
  }

  /** Waits until the ground has all the detail that its view will get. */
  public static void awaitSharp(Page page) {
    page.locator(".land[data-ground=sharp]").waitFor();
  }
}
