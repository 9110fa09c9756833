package org.overlook.core.field;

import java.util.Optional;
import org.overlook.core.text.SharedMessages;

/** Says which of two surveys a reading comes from. */
public final class SurveyName {
  private SurveyName() {}

  /** The survey's name, or empty if no terrain is being compared. */
  public static Optional<String> of(Optional<ComparedTerrain> comparedTerrain, double blend) {
    return comparedTerrain
        .map(it -> it.laterShare(blend))
        .map(
            later ->
                later == 0 || later == 1
                    ? SharedMessages.of(later == 0 ? "field.chart.before" : "field.chart.after")
                    : SharedMessages.of("field.survey.blend", later));
  }
}
