package org.overlook.core.authoring;

import java.util.ArrayList;
import java.util.List;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;

/** Records a flight as the author flies it, to be the leg that leads to a stop. */
public final class LegRecorder {
  public static final int MOST_SECONDS = 180;
  private static final double EVERY_SECONDS = 0.25;

  private final List<Stop.Fix> fixes = new ArrayList<>();

  /** Call it for each frame. The wait before the first movement is not kept. */
  public void see(double seconds, Viewpoint view) {
    if (fixes.size() == 1 && fixes.get(0).view().equals(view)) {
      fixes.clear();
    }
    if (fixes.isEmpty()
        || (!isFull() && seconds - fixes.get(fixes.size() - 1).seconds() >= EVERY_SECONDS)) {
      fixes.add(new Stop.Fix(seconds, view));
    }
  }

  /** The length of the recording, from the first movement. */
  public double seconds() {
    return fixes.isEmpty() ? 0 : fixes.get(fixes.size() - 1).seconds() - fixes.get(0).seconds();
  }

  public boolean isFull() {
    return seconds() >= MOST_SECONDS;
  }

  /** The recorded fixes, timed from 0 and ending at the last movement. Empty if nothing moved. */
  public List<Stop.Fix> leg() {
    int end = fixes.size();
    while (end > 1 && fixes.get(end - 1).view().equals(fixes.get(end - 2).view())) {
      end--;
    }
    return fixes.stream()
        .limit(end > 1 ? end : 0)
        .map(
            it ->
                new Stop.Fix(
                    Math.round(100 * (it.seconds() - fixes.get(0).seconds())) / 100.0, it.view()))
        .toList();
  }
}
