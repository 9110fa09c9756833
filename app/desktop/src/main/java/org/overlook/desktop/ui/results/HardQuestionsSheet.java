package org.overlook.desktop.ui.results;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.gradebook.Gradebook;
import org.overlook.lesson.gradebook.HardQuestion;
import org.overlook.lesson.gradebook.LessonColumn;

/** Lists the questions on which a class lost most points, in one lesson or in all. */
final class HardQuestionsSheet {
  private static final int MOST_SHOWN = 30;

  private HardQuestionsSheet() {}

  static void show(
      Sheets sheets, Gradebook gradebook, Optional<LessonColumn> first, Runnable back) {
    ComboBox<Optional<LessonColumn>> lesson =
        ChoiceBoxes.of(
            Stream.concat(
                    Stream.of(Optional.<LessonColumn>empty()),
                    gradebook.columns().stream().map(Optional::of))
                .toList(),
            it -> it.map(LessonColumn::title).orElse(Messages.of("gradebook.hard.all")));
    lesson.setValue(first);
    VBox list = styled(new VBox(), "stack");
    list.setId("gradebook-hard-list");
    lesson
        .valueProperty()
        .subscribe(
            chosen -> {
              List<HardQuestion> hard =
                  HardQuestion.in(gradebook, chosen.map(List::of).orElse(gradebook.columns()));
              list.getChildren()
                  .setAll(hard.stream().limit(MOST_SHOWN).map(HardQuestionsSheet::entry).toList());
              if (hard.isEmpty()) {
                list.getChildren().add(paragraph(Messages.of("gradebook.hard.none"), "hint"));
              }
            });
    ScrollPane scroll = styled(new ScrollPane(list), "hard-questions");
    scroll.setFitToWidth(true);
    scroll.setFocusTraversable(true);
    scroll.setAccessibleText(Messages.of("gradebook.hard"));
    sheets.show(
        Messages.of("gradebook.hard.title", gradebook.className()),
        withSheet(
            "results",
            styled(
                new VBox(field("gradebook.hard.lesson", wide(lesson)), scroll),
                "sheet-body",
                "wide")),
        button("gradebook.back", back, Styles.ACCENT));
  }

  private static Node entry(HardQuestion hard) {
    String facts =
        Messages.of("gradebook.hard.facts", hard.lesson().title(), hard.right(), hard.marked())
            + hard.commonMistake()
                .map(
                    it ->
                        Messages.of("gradebook.hard.mistake", StringUtils.abbreviate(it, "…", 80)))
                .orElse("");
    return row(
        styled(
            new VBox(
                label(Messages.of("gradebook.share", hard.share()), "hard-share"),
                label(Messages.of("gradebook.hard.share"), "hint")),
            "hard-score"),
        wide(new VBox(paragraph(hard.question().prompt()), paragraph(facts, "hint"))));
  }
}
