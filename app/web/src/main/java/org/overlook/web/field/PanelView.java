package org.overlook.web.field;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.MeasuringTools;
import org.overlook.core.field.SectionTools;
import org.overlook.core.field.ToolSwitch;
import org.overlook.core.field.Units;
import org.overlook.core.text.SharedMessages;
import org.overlook.lesson.model.Look;

/**
 * The panel for what is being measured, without its result.
 *
 * @param closable false for a following student, who may not change or close the instructor's
 *     measurement
 * @param path whether clicks are adding points to a path, which can be undone
 */
record PanelView(
    Measurement.Tool tool,
    String title,
    String hint,
    boolean closable,
    boolean path,
    boolean charted,
    boolean tall,
    List<ToolSwitch> switches,
    @Nullable SectionView section,
    @Nullable FloodControls flood,
    @Nullable EyeControls eye,
    @Nullable BlendControls blend) {
  /** Levels are in metres. {@code typed} is the level in the student's units. */
  record FloodControls(
      double lowest,
      double highest,
      double level,
      String typed,
      String unit,
      boolean rising,
      boolean everywhere) {}

  /** {@code removals} are the names of the buttons that remove each profile. */
  record SectionView(
      SectionTools.Controls controls,
      List<String> removals,
      List<SectionTools.Exaggeration> choices) {
    private static final List<SectionTools.Exaggeration> CHOICES = SectionTools.exaggerations();

    static SectionView of(Measurement shown) {
      SectionTools.Controls controls = SectionTools.controlsOf(shown);
      return new SectionView(
          controls,
          controls.kept().stream().map(it -> SharedMessages.of("section.remove", it)).toList(),
          CHOICES);
    }
  }

  record EyeHeight(double metres, String name) {}

  record EyeControls(List<EyeHeight> choices, double metres) {}

  /** {@code later} runs from 0 at the earlier survey to 1 at the later. */
  record BlendControls(double later, int steps, boolean mapsChange) {}

  static PanelView of(
      Measurement shown, MeasuringTools tools, Fieldwork fieldwork, boolean steering, Units units) {
    Measurement.Tool tool = shown.tool();
    boolean held = tools.held() == tool;
    boolean closable = held || steering || fieldwork.keepsMeasurement();
    boolean adjustable = closable && fieldwork.mayUse(tool, steering) && !tools.lacksSurvey(tool);
    boolean mapsChange = fieldwork.layers().get().colours() == Look.Colours.CHANGE;
    return new PanelView(
        tool,
        SharedMessages.of("field.tool." + tool),
        tools.hint(tool),
        closable,
        held && tool.takesPath(),
        shown.hasChart(),
        shown.section().tall(),
        adjustable ? tools.switches() : List.of(),
        adjustable && tool == Measurement.Tool.PROFILE ? SectionView.of(shown) : null,
        adjustable && tool == Measurement.Tool.FLOOD ? flood(shown, tools, units) : null,
        adjustable && tool == Measurement.Tool.VIEWSHED ? eye(shown, units) : null,
        adjustable && tool == Measurement.Tool.CHANGE
            ? new BlendControls(tools.laterShare(), MeasuringTools.BLEND_STEPS, mapsChange)
            : null);
  }

  private static FloodControls flood(Measurement shown, MeasuringTools tools, Units units) {
    return new FloodControls(
        tools.heights().minMetres(),
        tools.heights().maxMetres(),
        shown.metres(),
        Long.toString(Math.round(units.inHeightUnits(shown.metres()))),
        units.heightUnit(),
        tools.isRising(),
        shown.points().isEmpty());
  }

  private static EyeControls eye(Measurement shown, Units units) {
    return new EyeControls(
        Stream.concat(MeasuringTools.eyeHeights(units).stream(), Stream.of(shown.metres()))
            .distinct()
            .sorted()
            .map(
                metres ->
                    new EyeHeight(metres, SharedMessages.of("field.eye", units.distance(metres))))
            .toList(),
        shown.metres());
  }
}
