package org.overlook.desktop.ui.field;

import java.util.Optional;
import org.overlook.core.field.ComparedTerrain;
import org.overlook.desktop.ui.kit.Messages;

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
                    ? Messages.of(later == 0 ? "field.chart.before" : "field.chart.after")
                    : Messages.of("field.survey.blend", later));
  }
}
