package org.overlook.desktop.ui.field;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.overlook.core.field.Latest;
import org.overlook.core.field.Study;
import org.overlook.core.field.Waterworks;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.core.storage.Setting;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** Keeps the ground, the dock and the water up with whatever is being measured. */
final class Measuring {
  /** How long a raindrop takes, whatever its way. */
  private static final double RUN_SECONDS = 6;

  final Knobs knobs;

  private final Viewport viewport;
  private final Shell shell;
  private final Terrain terrain;
  private final Comparing comparing;
  private final Dock dock;
  private final Latest<Surveyor.Question, Finding> survey;
  private Finding finding = new Finding(Study.NONE);
  private double shownShare = -1;

  Measuring(
      Viewport viewport, Shell shell, Waterworks waterworks, ObservableValue<Boolean> master) {
    this.viewport = viewport;
    this.shell = shell;
    terrain = viewport.landscape().terrain();
    knobs = new Knobs(viewport, shell.notices(), shell.preferences());
    comparing = new Comparing(viewport, shell, master);
    dock = new Dock(viewport, shell, knobs, comparing);
    survey =
        new Latest<>(
            shell.jobs()::quietly,
            (question, progress) -> new Surveyor(waterworks, question, progress).survey());
  }

  Finding finding() {
    return finding;
  }

  /**
   * Takes the tool that this person holds, and whether they may use the one whose results are
   * showing.
   */
  void frame(Study.Tool held, boolean steering, boolean allowed, long nowNanos) {
    Study study = knobs.present(nowNanos);
    viewport.dock(
        dock,
        study.tool() != Study.Tool.NONE
            && (study.serial() != Study.SCENERY || held == study.tool()));
    dock.dress(study.tool(), held == study.tool(), steering, allowed);
    knobs.show(study);
    comparing.show();
    Surveyor.Question question =
        new Surveyor.Question(
            study,
            viewport.session().fieldwork().extras().comparison(),
            // Compare sums both surveys whatever is shown, so its slider starts no new sum.
            study.tool() == Study.Tool.CHANGE || study.tool() == Study.Tool.NONE
                ? 0
                : viewport.session().fieldwork().layers().get().blend(),
            shell.preferences().units());
    survey.ask(question, nowNanos).filter(fresh -> !fresh.equals(finding)).ifPresent(this::take);
    dock.show(survey.progress(nowNanos));
    viewport
        .water()
        .show(
            finding.water,
            study.tool() == Study.Tool.FLOOD ? study.metres() : finding.study.metres());
    Optional<Profile> profile = finding.lines.stream().findFirst().map(ProfileChart.Line::profile);
    Optional<Profile.Sample> drop =
        study.equals(finding.study) && !finding.runs.isEmpty() ? run(nowNanos) : Optional.empty();
    link(profile, drop);
  }

  private void take(Finding fresh) {
    finding = fresh;
    shownShare = -1;
    dock.show(fresh);
    viewport.mark("study", new Drawing(fresh.marks, fresh.strokes));
    viewport.mark("rain", Drawing.EMPTY);
  }

  /** Draws each raindrop's way so far, and gives where the first is while it runs. */
  private Optional<Profile.Sample> run(long nowNanos) {
    double elapsed =
        Math.max(
            0,
            Math.min(1, viewport.session().fieldwork().study().secondsOld(nowNanos) / RUN_SECONDS));
    double share = shell.preferences().isOn(Setting.REDUCED_MOTION) ? 1 : elapsed;
    if (share != shownShare) {
      shownShare = share;
      viewport.mark(
          "rain",
          Drawing.of(
              finding.runs.stream()
                  .map(path -> trail(path, share * path.lengthMetres()))
                  .toList()));
    }
    Profile first = finding.runs.get(0);
    return share < 1 ? Optional.of(first.at(share * first.lengthMetres())) : Optional.empty();
  }

  private static Drawing trail(Profile path, double metres) {
    Profile.Sample now = path.at(metres);
    List<Vector3> way =
        Stream.concat(
                path.samples().stream().takeWhile(it -> it.distanceMetres() < metres),
                Stream.of(now))
            .map(Measuring::inSpace)
            .toList();
    return new Drawing(
        List.of(new Mark(Mark.Kind.DROP, inSpace(now), "", 0)),
        List.of(new Stroke(Stroke.Kind.WATER, way)));
  }

  /** The chart's cursor shows on the ground, and the mouse on the ground shows on the chart. */
  private void link(Optional<Profile> profile, Optional<Profile.Sample> drop) {
    Optional<Profile.Sample> cursor =
        profile.flatMap(
            line ->
                dock.chart.hovered().isPresent()
                    ? Optional.of(line.at(dock.chart.hovered().getAsDouble()))
                    : viewport.pointedAt().flatMap(point -> nearest(line, point)));
    dock.chart.point(drop.or(() -> cursor));
    viewport.mark(
        "chart",
        cursor.flatMap(at -> Mark.on(terrain, Mark.Kind.CURSOR, at.point(), "")).stream().toList());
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
