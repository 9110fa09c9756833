package org.overlook.desktop.ui.field;

import java.util.Optional;
import org.overlook.core.field.Comparison;
import org.overlook.desktop.ui.kit.Words;

/** Says which of two surveys a reading comes from. */
public final class SurveyName {
  private SurveyName() {}

  /** Empty where there is only one. */
  public static Optional<String> of(Optional<Comparison> comparison, double blend) {
    return comparison
        .map(it -> it.laterShare(blend))
        .map(
            later ->
                later == 0 || later == 1
                    ? Words.of(later == 0 ? "field.chart.before" : "field.chart.after")
                    : Words.of("field.survey.blend", later));
  }
}
