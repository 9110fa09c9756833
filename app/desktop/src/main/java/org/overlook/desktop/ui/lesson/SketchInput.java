package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.overlook.core.classroom.quiz.ProfileSketch;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.field.ChartAxes;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.ProfileLine;
import org.overlook.core.questions.SketchChart;
import org.overlook.desktop.ui.field.ProfileChart;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.analysis.measure.Profile;

/**
 * Sketches a profile on a chart under the view, where the truth and the class's sketches then show
 * too.
 */
final class SketchInput implements AnswerInput {

  private static final int KEY_STEPS = 40;

  private final Question question;

  private final Preferences preferences;
  private final SketchChart sketchChart;
  private final Profile line;
  private final ProfileChart chart = new ProfileChart();
  private final ToggleButton open = wide(toggle("lesson.sketch"));
  private final ProfileSketch sketch = new ProfileSketch();
  private final Fieldwork fieldwork;
  private final Label heading = label("", "hint");
  private final VBox pad;
  private Optional<QuestionState> questionState = Optional.empty();

  SketchInput(Question question, Viewport viewport, LessonSite site, Preferences preferences) {
    this.question = question;

    this.preferences = preferences;
    sketchChart = new SketchChart(question, site);
    line = sketchChart.ground();
    fieldwork = viewport.session().fieldwork();
    chart.setId("sketch");
    chart.setFocusTraversable(true);
    chart.setCursor(Cursor.CROSSHAIR);
    chart.setOnMousePressed(at -> draw(at, true));
    chart.setOnMouseDragged(at -> draw(at, false));
    chart.setOnMouseReleased(at -> draw(at, false));
    chart.setOnKeyPressed(this::press);
    Node close =
        iconOnly(
            button(
                "lesson.sketch.close",
                MaterialDesignC.CLOSE,
                () -> open.setSelected(false),
                Styles.FLAT,
                "tiny"));
    pad =
        withSheet(
            "field",
            styled(
                new VBox(row(wide(heading), close), styled(chart, "keeps-focus", "sketch")),
                "dock"));
    Viewport.showToRoom(pad);
    open.setGraphic(new FontIcon(MaterialDesignD.DRAW));
    open.selectedProperty()
        .addListener(
            (changed, was, on) -> {
              viewport.dock(pad, on);
              redraw();
            });
    redraw();
  }

  @Override
  public Node node() {
    return row(open);
  }

  @Override
  public Optional<Answer> answer() {
    return sketch.heights().map(heights -> new Answer(question.id(), "", List.of(), heights));
  }

  @Override
  public void restore(Answer given) {
    sketch.restore(given.heights());
    redraw();
  }

  @Override
  public void show(QuestionState now) {
    if (!questionState.equals(Optional.of(now))) {
      open.setSelected(
          open.isSelected()
              || (now.reveal().isPresent()
                  && questionState.flatMap(QuestionState::reveal).isEmpty()));
      questionState = Optional.of(now);
      redraw();
    }
  }

  @Override
  public void putAway() {
    open.setSelected(false);
  }

  private void draw(MouseEvent at, boolean starting) {
    if (isOpen()) {
      double share = chart.distanceAt(at.getX()) / Math.max(1, line.lengthMetres());
      sketch.drawTo(share, chart.heightAt(at.getY()), starting);
      redraw();
    }
  }

  private void press(KeyEvent key) {
    KeyCode code = key.getCode();
    if (code.isArrowKey() && isOpen()) {
      key.consume();
      double step = (chart.axes().highMetres() - chart.axes().lowMetres()) / KEY_STEPS;
      sketch.step(
          code == KeyCode.RIGHT ? 1 : code == KeyCode.LEFT ? -1 : 0,
          code == KeyCode.UP ? step : code == KeyCode.DOWN ? -step : 0);
      redraw();
      chart.point(Optional.of(line.at(line.lengthMetres() * sketch.penShare())));
    }
  }

  private boolean isOpen() {
    return questionState.filter(QuestionState::closed).isEmpty();
  }

  private void redraw() {
    ChartAxes axes =
        sketchChart.axes(
            fieldwork.importedLayers().comparison(),
            fieldwork.layers().get().blend(),
            preferences.units());
    chart.setAxes(axes);
    heading.setText(isOpen() ? Messages.of("lesson.sketch.how") : question.prompt());
    sketch.limitTo(axes.lowMetres(), axes.highMetres());
    List<ProfileLine> lines = new ArrayList<>();
    answer().ifPresent(own -> lines.add(sketchChart.line(own.heights(), "own", axes)));
    questionState.ifPresent(now -> lines.addAll(sketchChart.revealed(now, axes)));
    chart.show(lines);
  }
}
