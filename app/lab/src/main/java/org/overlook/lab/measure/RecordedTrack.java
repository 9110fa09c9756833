package org.overlook.lab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;

/** What one station drew, frame by frame, in the local frame and on a clock common to all. */
public final class RecordedTrack {
  /** One frame. */
  public record Fix(double millis, Vector3 position, double headingDegrees) {}

  private final List<Fix> fixes = new ArrayList<>();

  /** Reads the complete rows of what {@code --trace} wrote, or is still writing. */
  public static RecordedTrack read(Path trace, LocalFrame frame) throws IOException {
    RecordedTrack track = new RecordedTrack();
    String text = Files.readString(trace);
    for (String row : text.substring(0, text.lastIndexOf('\n') + 1).lines().skip(1).toList()) {
      double[] cells = Arrays.stream(row.split(",")).mapToDouble(Double::parseDouble).toArray();
      MapPoint point = frame.toMap(new Place(cells[1], cells[2]));
      Vector3 position = new Vector3(point.east(), point.north(), cells[3]);
      track.add(cells[0], new Pose(position, cells[4] - frame.convergenceDegrees(point), 0, 0));
    }
    return track;
  }

  public void add(double millis, Pose pose) {
    fixes.add(new Fix(millis, pose.position(), pose.headingDegrees()));
  }

  public List<Fix> fixes() {
    return Collections.unmodifiableList(fixes);
  }

  /** Whether there is a frame on each side of an instant. */
  public boolean covers(double millis) {
    return !fixes.isEmpty()
        && fixes.get(0).millis() <= millis
        && millis < fixes.get(fixes.size() - 1).millis();
  }

  /** Where the track was at an instant that it covers, on a straight line between two frames. */
  public Fix at(double millis) {
    int found =
        Collections.binarySearch(
            fixes, new Fix(millis, Vector3.ZERO, 0), Comparator.comparingDouble(Fix::millis));
    int index = found >= 0 ? found : -found - 2;
    Fix from = fixes.get(index);
    Fix to = fixes.get(index + 1);
    double share = (millis - from.millis()) / (to.millis() - from.millis());
    double turn = Math.IEEEremainder(to.headingDegrees() - from.headingDegrees(), 360);
    return new Fix(
        millis,
        from.position().plus(to.position().minus(from.position()).times(share)),
        from.headingDegrees() + share * turn);
  }
}
