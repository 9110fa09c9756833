package org.overlook.desktop.ui.field;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.overlook.core.field.HydrologyCache;
import org.overlook.core.field.LatestTask;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.field.symbols.MapStroke;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.core.storage.Setting;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** Shows the present measurement: its drawing on the ground, its panel and its water. */
final class MeasurementController {
  /** How long a raindrop's animation lasts, whatever the length of its path. */
  private static final double RUN_SECONDS = 6;

  final ToolControls toolControls;

  private final Viewport viewport;
  private final Preferences preferences;
  private final Terrain terrain;
  private final ComparePane comparePane;
  private final MeasurementPanel measurementPanel;
  private final LatestTask<MeasurementCalculator.Request, MeasurementResult> measuring;
  private MeasurementResult measurementResult = new MeasurementResult(Measurement.NONE);
  private double shownShare = -1;

  MeasurementController(
      Viewport viewport,
      Jobs jobs,
      Toasts toasts,
      Preferences preferences,
      FileDialogs fileDialogs,
      HydrologyCache hydrologyCache,
      ObservableValue<Boolean> ownsTerrain) {
    this.viewport = viewport;
    this.preferences = preferences;
    terrain = viewport.landscape().terrain();
    toolControls = new ToolControls(viewport, toasts, preferences);
    comparePane = new ComparePane(viewport, jobs, toasts, fileDialogs, ownsTerrain);
    measurementPanel =
        new MeasurementPanel(viewport, toasts, preferences, fileDialogs, toolControls, comparePane);
    measuring =
        new LatestTask<>(
            jobs::quietly,
            (request, progress) ->
                new MeasurementCalculator(hydrologyCache, request, progress).measure());
  }

  MeasurementResult measurementResult() {
    return measurementResult;
  }

  /**
   * Call it for each frame. {@code held} is the tool that this person has selected, and {@code
   * allowed} is whether they may use the tool whose result is showing.
   */
  void frame(Measurement.Tool held, boolean steering, boolean allowed, long nowNanos) {
    Measurement measurement = toolControls.present(nowNanos);
    viewport.dock(
        measurementPanel,
        measurement.tool() != Measurement.Tool.NONE
            && (measurement.serial() != Measurement.SCENERY || held == measurement.tool()));
    measurementPanel.showControlsFor(
        measurement.tool(), held == measurement.tool(), steering, allowed);
    toolControls.show(measurement);
    comparePane.show();
    MeasurementCalculator.Request request =
        new MeasurementCalculator.Request(
            measurement,
            viewport.session().fieldwork().importedLayers().comparison(),
            // Compare sums both surveys whatever the blend, so moving its slider must not calculate
            // again.
            measurement.tool() == Measurement.Tool.CHANGE
                    || measurement.tool() == Measurement.Tool.NONE
                ? 0
                : viewport.session().fieldwork().layers().get().blend(),
            preferences.units());
    measuring
        .ask(request, nowNanos)
        .filter(fresh -> !fresh.equals(measurementResult))
        .ifPresent(this::showResult);
    measurementPanel.show(measuring.progress(nowNanos));
    viewport
        .water()
        .show(
            measurementResult.water,
            measurement.tool() == Measurement.Tool.FLOOD
                ? measurement.metres()
                : measurementResult.measurement.metres());
    Optional<Profile> profile =
        measurementResult.lines.stream().findFirst().map(ProfileChart.Line::profile);
    Optional<Profile.Sample> drop =
        measurement.equals(measurementResult.measurement)
                && !measurementResult.raindropPaths.isEmpty()
            ? animateRaindrops(nowNanos)
            : Optional.empty();
    linkCursors(profile, drop);
  }

  private void showResult(MeasurementResult fresh) {
    measurementResult = fresh;
    shownShare = -1;
    measurementPanel.show(fresh);
    viewport.setDrawing("study", new MapDrawing(fresh.symbols, fresh.strokes));
    viewport.setDrawing("rain", MapDrawing.EMPTY);
  }

  /** Draws each raindrop's path so far, and returns where the first drop is while it still runs. */
  private Optional<Profile.Sample> animateRaindrops(long nowNanos) {
    double elapsed =
        Math.max(
            0,
            Math.min(
                1,
                viewport.session().fieldwork().measurement().secondsOld(nowNanos) / RUN_SECONDS));
    double share = preferences.isOn(Setting.REDUCED_MOTION) ? 1 : elapsed;
    if (share != shownShare) {
      shownShare = share;
      viewport.setDrawing(
          "rain",
          MapDrawing.of(
              measurementResult.raindropPaths.stream()
                  .map(path -> trail(path, share * path.lengthMetres()))
                  .toList()));
    }
    Profile first = measurementResult.raindropPaths.get(0);
    return share < 1 ? Optional.of(first.at(share * first.lengthMetres())) : Optional.empty();
  }

  private static MapDrawing trail(Profile path, double metres) {
    Profile.Sample now = path.at(metres);
    List<Vector3> way =
        Stream.concat(
                path.samples().stream().takeWhile(it -> it.distanceMetres() < metres),
                Stream.of(now))
            .map(MeasurementController::inSpace)
            .toList();
    return new MapDrawing(
        List.of(new MapSymbol(MapSymbol.Kind.DROP, inSpace(now), "", 0)),
        List.of(new MapStroke(MapStroke.Kind.WATER, way)));
  }

  /** The chart's cursor shows on the ground, and the mouse on the ground shows on the chart. */
  private void linkCursors(Optional<Profile> profile, Optional<Profile.Sample> drop) {
    Optional<Profile.Sample> cursor =
        profile.flatMap(
            line ->
                measurementPanel.chart.hovered().isPresent()
                    ? Optional.of(line.at(measurementPanel.chart.hovered().getAsDouble()))
                    : viewport.pointedAt().flatMap(point -> nearest(line, point)));
    measurementPanel.chart.point(drop.or(() -> cursor));
    viewport.setDrawing(
        "chart",
        cursor.flatMap(at -> MapSymbol.on(terrain, MapSymbol.Kind.CURSOR, at.point(), "")).stream()
            .toList());
  }

  private static Optional<Profile.Sample> nearest(Profile line, MapPoint point) {
    return line.samples().stream()
        .min(Comparator.comparingDouble(it -> it.point().distanceTo(point)))
        .filter(it -> it.point().distanceTo(point) < line.lengthMetres() / 15);
  }

  private static Vector3 inSpace(Profile.Sample sample) {
    return new Vector3(sample.point().east(), sample.point().north(), sample.heightMetres());
  }
}
