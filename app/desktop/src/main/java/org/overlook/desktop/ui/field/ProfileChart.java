package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import javafx.geometry.Side;
import javafx.scene.Group;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Units;
import org.overlook.terrain.analysis.measure.Profile;

/** Heights against distance, with gaps at voids, its exaggeration stated and a cursor. */
public final class ProfileChart extends Region {
  private static final double LEFT = 64;
  private static final double RIGHT = 18;
  private static final double TOP = 20;
  private static final double BOTTOM = 24;

  /**
   * One profile to draw. {@code role} names a CSS class and a word in the bundle; it is empty for
   * the plain ground.
   */
  public record Line(Profile profile, String role) {}

  private final NumberAxis across = new NumberAxis();
  private final NumberAxis up = new NumberAxis();
  private final Group plot = new Group();
  private final HBox key = styled(row(), "key");
  private final Label reading = label("", "reading");
  private final Region rule = styled(new Region(), "rule");
  private List<Line> lines = List.of();
  private Units units = Units.METRIC;
  private double lengthMetres = 1;
  private double lowMetres;
  private double highMetres = 1;
  private OptionalDouble hovered = OptionalDouble.empty();

  public ProfileChart() {
    across.setSide(Side.BOTTOM);
    up.setSide(Side.LEFT);
    for (NumberAxis axis : List.of(across, up)) {
      axis.setAutoRanging(false);
      axis.setAnimated(false);
      axis.setMinorTickVisible(false);
    }
    withSheet("field", styled(this, "profile-chart"))
        .getChildren()
        .addAll(plot, across, up, rule, key, reading);
    plot.setManaged(false);
    // Redrawing replaces the shapes, and a drag that began on one of them would be lost with it.
    getChildren().forEach(part -> part.setMouseTransparent(true));
    setPickOnBounds(true);
    rule.setVisible(false);
    addEventHandler(
        MouseEvent.MOUSE_MOVED, at -> hovered = OptionalDouble.of(distanceAt(at.getX())));
    addEventHandler(MouseEvent.MOUSE_EXITED, at -> hovered = OptionalDouble.empty());
    layoutBoundsProperty().addListener((resized, was, now) -> redraw());
  }

  /** Fits the axes to the lines, which are all of one length. */
  public void show(List<Line> shown, Units chosen) {
    DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
    shown.forEach(line -> heights.combine(line.profile().heights()));
    boolean any = heights.getCount() > 0;
    setAxes(
        chosen,
        shown.isEmpty() ? 1000 : shown.get(0).profile().lengthMetres(),
        any ? heights.getMin() : 0,
        any ? heights.getMax() : 100);
    show(shown);
  }

  /** Draws lines on the axes as they are. */
  public void show(List<Line> shown) {
    lines = shown;
    redraw();
  }

  /** Sets the axes to span a length and a range of heights, in metres, for the lines shown next. */
  public void setAxes(Units chosen, double length, double lowest, double highest) {
    units = chosen;
    lengthMetres = Math.max(1, length);
    double step = units.roundHeight(Math.max(4, highest - lowest) / 2);
    lowMetres = step * Math.floor(lowest / step);
    highMetres = step * Math.floor(highest / step + 1);
    scale(up, lowMetres, highMetres, step, units::height);
    scale(
        across,
        0,
        lengthMetres,
        units.roundDistance(lengthMetres / 5),
        metres -> metres == 0 ? "0" : units.distance(metres).replace(".0 ", " "));
  }

  /** The foot of the height axis, which is a round number. */
  public double lowMetres() {
    return lowMetres;
  }

  public double highMetres() {
    return highMetres;
  }

  /** The distance along the lines that the mouse is over. */
  public OptionalDouble hovered() {
    return hovered;
  }

  public void point(Optional<Profile.Sample> at) {
    rule.setVisible(at.isPresent());
    at.ifPresent(sample -> rule.setTranslateX(Math.rint(x(sample.distanceMetres()))));
    reading.setText(at.map(this::read).orElse(""));
  }

  public double distanceAt(double x) {
    return lengthMetres * Math.max(0, Math.min(1, (x - LEFT) / plotWidth()));
  }

  public double heightAt(double y) {
    return highMetres
        - (highMetres - lowMetres) * Math.max(0, Math.min(1, (y - TOP) / plotHeight()));
  }

  @Override
  protected void layoutChildren() {
    up.resizeRelocate(0, TOP, LEFT, plotHeight());
    across.resizeRelocate(LEFT, TOP + plotHeight(), plotWidth(), BOTTOM);
    rule.resizeRelocate(0, TOP, 1, plotHeight());
    key.autosize();
    key.relocate(getWidth() - RIGHT - key.getWidth(), 0);
    reading.autosize();
    reading.relocate(LEFT, 0);
  }

  private String read(Profile.Sample sample) {
    return Messages.of(
        "field.chart.reading",
        units.length(sample.distanceMetres()),
        lines.stream()
            .map(line -> line.profile().at(sample.distanceMetres()))
            .map(
                it ->
                    it.isVoid() ? Messages.of("field.chart.void") : units.height(it.heightMetres()))
            .collect(Collectors.joining(" / ")));
  }

  private void redraw() {
    plot.getChildren().clear();
    key.getChildren().clear();
    lines.forEach(this::draw);
    lines.stream()
        .map(Line::role)
        .filter(role -> !role.isEmpty())
        .distinct()
        .forEach(
            role ->
                key.getChildren()
                    .add(
                        new Label(
                            Messages.of("field.chart." + role),
                            styled(new Region(), "swatch", role))));
    double exaggeration = plotHeight() / (highMetres - lowMetres) * lengthMetres / plotWidth();
    key.getChildren().add(label(Messages.of("field.chart.exaggeration", exaggeration)));
    setAccessibleText(Messages.of("field.chart.name", units.length(lengthMetres)));
  }

  private void draw(Line line) {
    Path edge = styled(new Path(), "edge", line.role());
    Path fill = styled(new Path(), "fill", line.role());
    List<Profile.Sample> samples = line.profile().samples();
    double floor = y(lowMetres);
    double lastX = Double.NaN;
    for (int i = 0; i < samples.size(); i++) {
      Profile.Sample sample = samples.get(i);
      double x = x(sample.distanceMetres());
      boolean ends = i == samples.size() - 1 || samples.get(i + 1).isVoid();
      if (!sample.isVoid() && (ends || !(x - lastX < 0.5))) {
        double y = y(sample.heightMetres());
        edge.getElements().add(Double.isNaN(lastX) ? new MoveTo(x, y) : new LineTo(x, y));
        fill.getElements()
            .addAll(
                Double.isNaN(lastX)
                    ? List.of(new MoveTo(x, floor), new LineTo(x, y))
                    : List.of(new LineTo(x, y)));
        fill.getElements()
            .addAll(ends ? List.of(new LineTo(x, floor), new ClosePath()) : List.of());
        lastX = ends ? Double.NaN : x;
      }
    }
    plot.getChildren().add(0, fill);
    plot.getChildren().add(edge);
  }

  private static void scale(
      NumberAxis axis, double from, double to, double step, DoubleFunction<String> words) {
    axis.setLowerBound(from);
    axis.setUpperBound(to);
    axis.setTickUnit(step);
    axis.setTickLabelFormatter(
        new NumberAxis.DefaultFormatter(axis) {
          @Override
          public String toString(Number metres) {
            return words.apply(metres.doubleValue());
          }
        });
  }

  private double x(double metres) {
    return LEFT + plotWidth() * metres / lengthMetres;
  }

  private double y(double metres) {
    return TOP + plotHeight() * (highMetres - metres) / (highMetres - lowMetres);
  }

  private double plotWidth() {
    return Math.max(1, getWidth() - LEFT - RIGHT);
  }

  private double plotHeight() {
    return Math.max(1, getHeight() - TOP - BOTTOM);
  }
}
