package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.overlook.core.tour.Course;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.format.TerrainCheck;
import org.overlook.lesson.format.yaml.Problem;

/** What is wrong with the lesson, each problem a way to where it is. */
final class ProblemsPage {
  private ProblemsPage() {}

  static VBox of(
      List<Problem> problems, Consumer<Problem> chosen, Course course, Runnable askAboutTerrain) {
    VBox page =
        Forms.page(
            paragraph(
                Words.of(problems.isEmpty() ? "author.problems.none" : "author.problems.some"),
                "hint"));
    if (ReadingSheet.hasQuestions(course)) {
      page.getChildren().add(button("author.reading.open", askAboutTerrain, Styles.SMALL));
    }
    for (Problem problem : problems) {
      String text = problem.stop().isPresent() ? problem.toString() : problem.message();
      page.getChildren()
          .add(
              styled(
                  Forms.entry(text, MaterialDesignA.ALERT_OUTLINE, () -> chosen.accept(problem)),
                  "problem"));
    }
    TerrainCheck.warnings(course.pack(), course.site()).stream()
        .filter(warning -> problems.stream().noneMatch(it -> it.message().startsWith(warning)))
        .forEach(warning -> page.getChildren().add(paragraph(warning, "caution")));
    return page;
  }
}
