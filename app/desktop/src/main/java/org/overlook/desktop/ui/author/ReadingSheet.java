package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.overlook.core.authoring.ReadingAnswers;
import org.overlook.core.storage.Environment;
import org.overlook.core.tour.OpenLesson;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.format.EmbeddedTerrain;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.ReadingKey;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainReference;
import org.overlook.lesson.model.TerrainWarning;

/**
 * Asks the author about each guess made in reading a lesson's terrains, and reopens them with the
 * answers.
 */
final class ReadingSheet {
  private final Jobs jobs;
  private final Sheets sheets;
  private final Environment environment;
  private final OpenLesson openLesson;
  private final Consumer<OpenLesson> reopened;
  private final Map<TerrainReference, Map<ReadingKey, String>> answers = new HashMap<>();
  private final VBox body = styled(new VBox(), "sheet-body", "wide");
  private final Label errorLabel = paragraph("", Styles.DANGER);

  ReadingSheet(
      Jobs jobs,
      Sheets sheets,
      Environment environment,
      OpenLesson openLesson,
      Consumer<OpenLesson> reopened) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.environment = environment;
    this.openLesson = openLesson;
    this.reopened = reopened;
  }

  static boolean hasQuestions(OpenLesson openLesson) {
    return openLesson.lesson().terrains().stream()
        .anyMatch(it -> !guesses(openLesson, it).isEmpty());
  }

  /** Shows nothing if nothing was guessed. */
  void ask() {
    if (hasQuestions(openLesson)) {
      body.getChildren().add(paragraph(Messages.of("author.reading.text")));
      openLesson
          .lesson()
          .terrains()
          .forEach(ground -> body.getChildren().addAll(questions(ground)));
      body.getChildren().add(shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel));
      show();
    }
  }

  private static List<TerrainWarning> guesses(OpenLesson openLesson, TerrainReference ground) {
    return openLesson.site().warningsOf(ground).stream()
        .filter(it -> it.guess().isPresent())
        .toList();
  }

  private void show() {
    sheets.show(
        Messages.of("author.reading.title"),
        body,
        button("author.reading.later", sheets::close),
        button("author.reading.apply", this::apply, Styles.ACCENT));
  }

  private List<Node> questions(TerrainReference ground) {
    List<Node> nodes = new ArrayList<>();
    for (TerrainWarning warning : guesses(openLesson, ground)) {
      ReadingKey key = warning.guess().orElseThrow();
      if (nodes.isEmpty()) {
        nodes.add(label(ground.name(), Styles.TEXT_BOLD));
      }
      nodes.add(wide(paragraph(warning.message(), "caution")));
      if (EmbeddedTerrain.isPacked(ground)) {
        nodes.add(tick("author.reading.right", answerTo(ground, key), "yes"));
        nodes.add(paragraph(Messages.of("author.reading.packed"), "hint"));
      } else if (key == ReadingKey.RESOLUTION) {
        nodes.add(FormControls.line("author.reading.AREA", "", answerTo(ground, ReadingKey.AREA)));
        nodes.add(tick("author.reading.RESOLUTION", answerTo(ground, key), TerrainReading.REDUCED));
      } else if (warning.answers().isEmpty()) {
        nodes.add(FormControls.line("author.reading." + key, "", answerTo(ground, key)));
      } else {
        nodes.add(choice("author.reading." + key, warning.answers(), answerTo(ground, key)));
      }
    }
    return nodes;
  }

  private Consumer<String> answerTo(TerrainReference ground, ReadingKey key) {
    return text -> answers.computeIfAbsent(ground, it -> new HashMap<>()).put(key, text);
  }

  private static Node tick(String key, Consumer<String> answer, String ticked) {
    var box = new CheckBox(Messages.of(key));
    box.setId(key.replace('.', '-'));
    box.selectedProperty().addListener((changed, was, now) -> answer.accept(now ? ticked : ""));
    return box;
  }

  /** Nothing is chosen at first, so that Apply cannot confirm a guess that nobody has read. */
  private static Node choice(String key, List<String> options, Consumer<String> answer) {
    var box = new ChoiceBox<>(FXCollections.observableArrayList(options));
    box.valueProperty().addListener((changed, was, now) -> answer.accept(now));
    return field(key, wide(box));
  }

  private void apply() {
    try {
      LessonPack answered = ReadingAnswers.into(openLesson.pack(), answers);
      if (answered.equals(openLesson.pack())) {
        errorLabel.setText(Messages.of("author.reading.unanswered"));
      } else {
        reopen(answered);
      }
    } catch (IllegalArgumentException e) {
      errorLabel.setText(e.getMessage());
    }
  }

  private void reopen(LessonPack answered) {
    sheets.close();
    jobs.run(
        Messages.of("author.opening"),
        progress -> OpenLesson.open(answered, environment.siteLoader(), progress),
        reopened,
        failure -> {
          errorLabel.setText(jobs.explain(failure));
          show();
        });
  }
}
