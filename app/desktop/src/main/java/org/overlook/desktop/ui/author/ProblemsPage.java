package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.overlook.core.tour.OpenLesson;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lesson.format.TerrainCheck;
import org.overlook.lesson.format.yaml.Problem;

/** The page that lists a lesson's problems. Clicking one goes to it. */
final class ProblemsPage {
  private ProblemsPage() {}

  static VBox of(
      List<Problem> problems,
      Consumer<Problem> chosen,
      OpenLesson openLesson,
      Runnable askAboutTerrain) {
    VBox page =
        FormControls.page(
            paragraph(
                Messages.of(problems.isEmpty() ? "author.problems.none" : "author.problems.some"),
                "hint"));
    if (ReadingSheet.hasQuestions(openLesson)) {
      page.getChildren().add(button("author.reading.open", askAboutTerrain, Styles.SMALL));
    }
    for (Problem problem : problems) {
      String text = problem.stop().isPresent() ? problem.toString() : problem.message();
      page.getChildren()
          .add(
              styled(
                  FormControls.entry(
                      text, MaterialDesignA.ALERT_OUTLINE, () -> chosen.accept(problem)),
                  "problem"));
    }
    TerrainCheck.warnings(openLesson.pack(), openLesson.site()).stream()
        .filter(warning -> problems.stream().noneMatch(it -> it.message().startsWith(warning)))
        .forEach(warning -> page.getChildren().add(paragraph(warning, "caution")));
    return page;
  }
}
