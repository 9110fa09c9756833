package org.overlook.desktop.ui.field;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.geometry.Side;
import javafx.scene.Group;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import org.overlook.core.field.ChartAxes;
import org.overlook.core.field.ProfileLine;
import org.overlook.core.field.Units;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.analysis.measure.Profile;

/** The chart on which a profile is sketched: heights against distance, with a cursor. */
public final class ProfileChart extends Region {
  private static final double LEFT = 64;
  private static final double RIGHT = 18;
  private static final double TOP = 20;
  private static final double BOTTOM = 24;

  private final NumberAxis across = new NumberAxis();
  private final NumberAxis up = new NumberAxis();
  private final Group plot = new Group();
  private final HBox key = styled(row(), "key");
  private final Label start = label("A", "end");
  private final Label end = label("B", "end");
  private final Region rule = styled(new Region(), "rule");
  private List<ProfileLine> lines = List.of();
  private ChartAxes axes = ChartAxes.spanning(Units.METRIC, 1000, 0, 100);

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
        .addAll(plot, across, up, rule, key, start, end);
    plot.setManaged(false);
    // Redrawing replaces the shapes, and a drag that began on one of them would be lost with it.
    getChildren().forEach(part -> part.setMouseTransparent(true));
    setPickOnBounds(true);
    rule.setVisible(false);
    layoutBoundsProperty().addListener((resized, was, now) -> redraw());
  }

  /** Draws lines on the axes as they are. */
  public void show(List<ProfileLine> shown) {
    lines = shown;
    redraw();
  }

  /** Sets the axes, for the lines shown next. */
  public void setAxes(ChartAxes chosen) {
    axes = chosen;
    scale(up, axes.lowMetres(), axes.highMetres(), axes.heightStepMetres(), axes.units()::height);
    scale(across, 0, axes.lengthMetres(), axes.distanceStepMetres(), axes::distanceLabel);
    requestLayout();
  }

  public ChartAxes axes() {
    return axes;
  }

  public void point(Optional<Profile.Sample> at) {
    rule.setVisible(at.isPresent());
    at.ifPresent(sample -> rule.setTranslateX(Math.rint(x(sample.distanceMetres()))));
  }

  public double distanceAt(double x) {
    return axes.lengthMetres() * Math.max(0, Math.min(1, (x - plotLeft()) / plotWidth()));
  }

  public double heightAt(double y) {
    return axes.highMetres()
        - (axes.highMetres() - axes.lowMetres())
            * Math.max(0, Math.min(1, (y - TOP) / plotHeight()));
  }

  @Override
  protected void layoutChildren() {
    up.resizeRelocate(plotLeft() - LEFT, TOP, LEFT, plotHeight());
    across.resizeRelocate(plotLeft(), TOP + plotHeight(), plotWidth(), BOTTOM);
    rule.resizeRelocate(0, TOP, 1, plotHeight());
    key.autosize();
    key.relocate(Math.max(0, (getWidth() + LEFT - RIGHT - key.getWidth()) / 2), 0);
    start.autosize();
    start.relocate(plotLeft() + 4, TOP);
    end.autosize();
    end.relocate(plotLeft() + plotWidth() - end.getWidth(), TOP);
  }

  private void redraw() {
    plot.getChildren().clear();
    key.getChildren().clear();
    long steps = Math.round((axes.highMetres() - axes.lowMetres()) / axes.heightStepMetres());
    for (int step = 0; step <= steps; step++) {
      double y = Math.floor(y(axes.lowMetres() + step * axes.heightStepMetres())) + 0.5;
      plot.getChildren().add(styled(new Line(x(0), y, x(axes.lengthMetres()), y), "grid"));
    }
    lines.forEach(this::draw);
    lines.stream()
        .map(ProfileLine::role)
        .filter(role -> !role.isEmpty())
        .distinct()
        .forEach(
            role ->
                key.getChildren()
                    .add(
                        new Label(
                            Messages.of("field.chart." + role),
                            styled(new Line(0, 0, 23, 0), "edge", role))));
    double exaggeration =
        plotHeight() / (axes.highMetres() - axes.lowMetres()) * axes.lengthMetres() / plotWidth();
    key.getChildren().add(label(Messages.of("field.chart.exaggeration", exaggeration)));
    setAccessibleText(Messages.of("field.chart.name", axes.units().length(axes.lengthMetres())));
  }

  private void draw(ProfileLine line) {
    Path edge = styled(new Path(), "edge", line.role());
    Path fill = styled(new Path(), "fill", line.role());
    List<Profile.Sample> samples = line.profile().samples();
    double floor = y(axes.lowMetres());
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
    return plotLeft() + plotWidth() * metres / axes.lengthMetres();
  }

  private double y(double metres) {
    return TOP
        + plotHeight() * (axes.highMetres() - metres) / (axes.highMetres() - axes.lowMetres());
  }

  private double plotLeft() {
    return Math.rint((getWidth() + LEFT - RIGHT - plotWidth()) / 2);
  }

  private double plotWidth() {
    return axes.plotWidth(Math.max(1, getWidth() - LEFT - RIGHT), plotHeight());
  }

  private double plotHeight() {
    return Math.max(1, getHeight() - TOP - BOTTOM);
  }
}
