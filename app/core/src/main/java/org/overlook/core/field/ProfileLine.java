package org.overlook.core.field;

import java.util.ArrayList;
import java.util.List;
import org.overlook.terrain.analysis.measure.Profile;

/**
 * One profile on a chart.
 *
 * @param role names a CSS class, and a word under {@code field.chart}; empty for the plain ground
 */
public record ProfileLine(Profile profile, String role) {
  /** The first profile as CSV, with one more column for another survey's profile. */
  public static String toCsv(List<ProfileLine> lines) {
    List<String> rows = new ArrayList<>(lines.get(0).profile().toCsv().lines().toList());
    for (ProfileLine twin : lines.subList(1, lines.size())) {
      List<String> more = twin.profile().toCsv().lines().toList();
      for (int i = 0; i < rows.size(); i++) {
        String height = more.get(i).substring(more.get(i).lastIndexOf(',') + 1);
        rows.set(i, rows.get(i) + "," + (i == 0 ? twin.role() + "_" : "") + height);
      }
    }
    return String.join("\n", rows) + "\n";
  }
}
