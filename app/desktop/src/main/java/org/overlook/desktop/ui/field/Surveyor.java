package org.overlook.desktop.ui.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.overlook.core.field.Comparison;
import org.overlook.core.field.Shore;
import org.overlook.core.field.Study;
import org.overlook.core.field.Waterworks;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.desktop.render.scene.WaterSheet;
import org.overlook.desktop.ui.kit.Units;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.Slope;
import org.overlook.terrain.analysis.Viewshed;
import org.overlook.terrain.analysis.change.Volumes;
import org.overlook.terrain.analysis.measure.PolygonArea;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.analysis.measure.Ruler;
import org.overlook.terrain.analysis.water.Drainage;
import org.overlook.terrain.analysis.water.Raindrop;
import org.overlook.terrain.analysis.water.Water;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.Wash;

/**
 * Measures what a study asks, on the grid of the ground that is shown, and puts it in words. It
 * runs on a worker.
 */
final class Surveyor {
  private static final int BLUE = 0x1c7ed6;
  private static final int MOST_DROPS = 20;
  private static final int GOLD = 0xffc400;

  /** A study's water is at the level that it names. */
  record Question(Study study, Optional<Comparison> comparison, double blend, Units units) {}

  private final Terrain terrain;
  private final Waterworks waterworks;
  private final Question question;
  private final List<MapPoint> points;
  private final Units units;
  private final DoubleConsumer progress;
  private final Finding found;

  /** Takes the waterworks of the terrain as it was opened. */
  Surveyor(Waterworks opened, Question question, DoubleConsumer progress) {
    this.waterworks = opened.shown(question.comparison(), question.blend());
    this.terrain = waterworks.terrain();
    this.question = question;
    this.points = question.study().points();
    this.units = question.units();
    this.progress = progress;
    this.found = new Finding(question.study());
  }

  Finding survey() {
    Optional<MapPoint> first = points.stream().findFirst();
    try {
      switch (question.study().tool()) {
        case NONE -> {}
        case PROBE -> first.ifPresent(this::probe);
        case RULER -> ruler();
        case AREA -> area();
        case PROFILE -> profile();
        case RAINDROP -> rain(waterworks.drainage(progress));
        case WATERSHED -> basin(waterworks.drainage(progress), first);
        case FLOOD -> flood(first);
        case VIEWSHED -> first.ifPresent(this::viewshed);
        case CHANGE -> question.comparison().ifPresent(this::change);
      }
    } catch (IllegalArgumentException refused) {
      found.cautions.add(String.valueOf(refused.getMessage()));
    }
    if (!found.facts.isEmpty() && question.study().tool() != Study.Tool.CHANGE) {
      SurveyName.of(question.comparison(), question.blend())
          .ifPresent(it -> found.add("survey", it));
    }
    return found;
  }

  private void probe(MapPoint point) {
    Slope slope = Slope.at(terrain, Cell.require(terrain, point).centre(terrain)).orElseThrow();
    dot(point, units.height(terrain.heightAt(point)));
    found.add(
        "place",
        terrain
            .frame()
            .map(frame -> Units.place(frame.toPlace(point)))
            .orElseGet(() -> units.offset(point)));
    found.add("height", units.height(terrain.heightAt(point)));
    found.add("slope", Words.of("field.degrees", slope.degrees()));
    found.add(
        "aspect",
        slope.aspectDegrees().isPresent()
            ? Units.heading(slope.aspectDegrees().getAsDouble())
            : Words.of("field.level"));
    question
        .comparison()
        .map(Comparison::inOrder)
        .ifPresent(
            change -> {
              double metres = change.after().heightAt(point) - change.before().heightAt(point);
              found.add(
                  "changed", Double.isNaN(metres) ? Words.of("gauge.none") : units.change(metres));
            });
  }

  private void ruler() {
    if (trace(false) < 2) {
      return;
    }
    Ruler ruler = Ruler.along(terrain, points);
    found.add("map", units.length(ruler.mapMetres()));
    found.add("ground", units.length(ruler.groundMetres()));
    if (!Double.isNaN(ruler.bearingDegrees())) {
      found.add("bearing", Units.heading(ruler.bearingDegrees()));
    }
    if (!Double.isNaN(ruler.gradientDegrees())) {
      found.add("rise", units.change(ruler.riseMetres()));
      found.add(
          "gradient",
          Words.of(
              "field.gradient.value",
              Math.abs(ruler.gradientDegrees()),
              Math.abs(ruler.gradientPercent()),
              Math.abs(ruler.gradientFeetAMile())));
    }
    found.caution(ruler.voidMetres() > 0, "void.length", units.length(ruler.voidMetres()));
  }

  private void area() {
    if (trace(true) < 3) {
      return;
    }
    PolygonArea area = PolygonArea.of(terrain, points);
    found.add("area.map", units.area(area.mapSquareMetres()));
    found.add("area.ground", units.area(area.groundSquareMetres()));
    found.add("perimeter", units.length(area.perimeterMetres()));
    found.caution(area.crossesItself(), "crosses");
    found.caution(area.voidSquareMetres() > 0, "void.level", units.area(area.voidSquareMetres()));
  }

  private void profile() {
    if (trace(false) < 2) {
      return;
    }
    Profile profile = Profile.along(terrain, points);
    found.marks.clear();
    for (int i = 0; i < points.size(); i++) {
      dot(points.get(i), i == 0 ? "A" : i == points.size() - 1 ? "B" : "");
    }
    boolean earlier = question.comparison().filter(Comparison::otherIsEarlier).isPresent();
    found.lines.add(
        question
            .comparison()
            .map(
                both ->
                    new ProfileChart.Line(
                        profile.on(both.fromOwn().before()), earlier ? "after" : "before"))
            .orElseGet(() -> new ProfileChart.Line(profile, "")));
    question
        .comparison()
        .ifPresent(
            both ->
                found.lines.add(
                    new ProfileChart.Line(profile.on(both.other()), earlier ? "before" : "after")));
    found.add("length", units.length(profile.lengthMetres()));
    if (profile.heights().getCount() > 0) {
      found.add("lowest", units.height(profile.heights().getMin()));
      found.add("highest", units.height(profile.heights().getMax()));
    }
    found.caution(profile.voidMetres() > 0, "void.length", units.length(profile.voidMetres()));
  }

  /** A shower, as a lesson makes over a basin, has no figures. */
  private void rain(Drainage drainage) {
    List<Raindrop> drops =
        points.stream()
            .filter(it -> Cell.holding(terrain, it).isPresent())
            .limit(MOST_DROPS)
            .map(drainage::raindrop)
            .toList();
    drops.forEach(drop -> found.runs.add(drop.profile()));
    if (drops.size() == 1) {
      Raindrop drop = drops.get(0);
      dot(drop.path().get(0), "");
      found.lines.add(new ProfileChart.Line(drop.profile(), ""));
      found.add("run", units.length(drop.profile().lengthMetres()));
      found.add("fall", units.height(drop.fallMetres()));
      found.add("end", Words.of("field.end." + drop.end()));
    }
  }

  private void basin(Drainage drainage, Optional<MapPoint> click) {
    click
        .map(
            point ->
                drainage.basin(
                    point,
                    Math.max(
                        drainage.snapMetres(),
                        Math.min(terrain.spanMetres() / 20, question.study().metres()))))
        .ifPresent(
            basin -> {
              dot(basin.outlet(), Words.of("field.outlet"));
              found.washes.add(new Wash(basin.cells(), BLUE, 0.4f));
              found.add("basin", units.area(basin.squareMetres()));
              found.add("outlet", units.height(terrain.heightAt(basin.outlet())));
              found.caution(basin.reachesEdge(), "basin.edge");
              found.caution(basin.cellsBesideVoids() > 0, "basin.void");
            });
  }

  private void flood(Optional<MapPoint> source) {
    Water water = waterworks.flood(source, progress).at(question.study().metres());
    source.ifPresent(point -> dot(point, ""));
    found.water =
        Optional.of(Shore.around(terrain, water.cells()))
            .filter(it -> it.triangles() > 0)
            .map(WaterSheet::of);
    found.mapWashes.add(new Wash(water.cells(), BLUE, 0.75f));
    found.add("water", units.height(water.levelMetres()));
    found.add("flooded", units.area(water.squareMetres()));
    found.add("volume", units.volume(water.cubicMetres()));
    found.caution(water.reachesVoid(), "flood.void");
  }

  private void viewshed(MapPoint point) {
    Viewshed view = Viewshed.from(terrain, point, question.study().metres(), progress);
    dot(view.eye(), Words.of("field.eye.mark"));
    found.washes.add(new Wash(view.cells(), GOLD, 0.55f));
    found.add("seen", units.area(view.visibleSquareMetres()));
    found.add("seen.share", Words.of("field.percent", view.visibleShare()));
    found.caution(view.voidSquareMetres() > 0, "void.area", units.area(view.voidSquareMetres()));
  }

  private void change(Comparison both) {
    boolean fenced = trace(true) >= 3;
    Volumes volumes = fenced ? both.inOrder().volumesInside(points) : both.inOrder().volumes();
    found.add("lost", units.volume(volumes.lostCubicMetres()));
    found.add("gained", units.volume(volumes.gainedCubicMetres()));
    found.add(fenced ? "inside" : "overall", units.area(volumes.comparedSquareMetres()));
    found.caution(
        volumes.voidSquareMetres() > 0, "void.area", units.area(volumes.voidSquareMetres()));
  }

  /** Draws the clicked points and the line through them, and says how many there are. */
  private int trace(boolean closed) {
    points.forEach(point -> dot(point, ""));
    List<MapPoint> path = new ArrayList<>(points);
    if (closed && points.size() > 2) {
      path.add(points.get(0));
    }
    found.strokes.add(Stroke.along(terrain, Stroke.Kind.MEASURE, path));
    return points.size();
  }

  private void dot(MapPoint point, String text) {
    Mark.on(terrain, Mark.Kind.POINT, point, text).ifPresent(found.marks::add);
  }
}
