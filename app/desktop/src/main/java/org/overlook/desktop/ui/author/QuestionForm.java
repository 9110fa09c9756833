package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.LongBinding;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.core.authoring.LessonEdits;
import org.overlook.core.authoring.QuestionWithKey;
import org.overlook.desktop.ui.kit.DropDowns;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.geo.Place;

/** The form for one question and its key. It shows the truth that the key works out to. */
final class QuestionForm {
  private static final String PLACES = "author.places";
  private static final int MOST_OPTIONS = 10;

  private final EditorModel model;
  private final String id;

  QuestionForm(EditorModel model, String id) {
    this.model = model;
    this.id = id;
  }

  /** A copy of a question, with the default prompt for its kind and source. */
  static QuestionWithKey prompted(QuestionWithKey questionWithKey) {
    return questionWithKey.withPrompt(
        questionWithKey.key().source() == AnswerKey.Source.GIVEN
            ? ""
            : Messages.of(
                "author.prompt." + questionWithKey.kind() + "." + questionWithKey.key().source(),
                StringUtils.defaultIfBlank(questionWithKey.key().level(), "…")));
  }

  VBox node(Runnable back) {
    QuestionWithKey questionWithKey = questionWithKey();
    AnswerKey key = questionWithKey.key();
    VBox page =
        FormControls.page(
            styled(
                row(
                    button(
                        "author.questions",
                        MaterialDesignC.CHEVRON_LEFT,
                        back,
                        Styles.FLAT,
                        Styles.SMALL,
                        "icon"),
                    spring(),
                    label(Messages.of("author.kind." + questionWithKey.kind()), "hint"),
                    FormControls.remove("author.question.remove", this::remove)),
                "tight"));
    List<Node> parts = page.getChildren();
    if (LessonMarker.sourcesFor(questionWithKey.kind()).size() > 1) {
      parts.add(source());
    }
    parts.add(
        FormControls.text(
            "author.prompt",
            2,
            questionWithKey.question().prompt(),
            typing("prompt", QuestionWithKey::withPrompt)));
    parts.add(questionWithKey.aim() == QuestionWithKey.Aim.NONE ? given() : places());
    if (questionWithKey.aim() != QuestionWithKey.Aim.NONE) {
      parts.add(PlaceField.adding(model, "author.places.type", this::click));
    }
    if (key.source() == AnswerKey.Source.LAKE_VOLUME) {
      parts.add(level(page));
    } else if (questionWithKey.kind() == Question.Kind.DIRECTION
        && (key.source() == AnswerKey.Source.GIVEN || key.source() == AnswerKey.Source.BEARING)) {
      parts.add(eitherWay());
    }
    parts.add(truth());
    parts.add(marking());
    parts.add(
        FormControls.text(
            "author.explanation",
            2,
            key.explanation(),
            typing("explanation", QuestionWithKey::withExplanation)));
    return page;
  }

  /** Starts taking clicks on the ground, if the key needs a place. */
  void aim() {
    model.groundClickTool.deselect();
    if (questionWithKey().aim() != QuestionWithKey.Aim.NONE
        && questionWithKey().aim() != QuestionWithKey.Aim.WITHIN) {
      model.groundClickTool.select(PLACES + "." + questionWithKey().aim(), this::click);
    }
  }

  private QuestionWithKey questionWithKey() {
    return QuestionWithKey.in(model.draft.pack(), id).orElseThrow();
  }

  private void edit(UnaryOperator<QuestionWithKey> change) {
    model.edit(
        pack ->
            LessonEdits.putQuestion(pack, model.draft.index(), change.apply(questionWithKey())));
  }

  private <T> Consumer<T> typing(
      String field, BiFunction<QuestionWithKey, T, QuestionWithKey> change) {
    return value ->
        model.type(
            id + field,
            pack ->
                LessonEdits.putQuestion(
                    pack, model.draft.index(), change.apply(questionWithKey(), value)));
  }

  /** Adds a place, unless Undo has removed the question or made it need none. */
  private void click(Place place) {
    if (QuestionWithKey.in(model.draft.pack(), id)
        .filter(it -> it.aim() != QuestionWithKey.Aim.NONE)
        .isPresent()) {
      edit(it -> it.clicked(place));
    } else {
      model.groundClickTool.deselect();
    }
  }

  private void remove() {
    model.groundClickTool.deselect();
    model.edit(pack -> LessonEdits.removeQuestion(pack, model.draft.index(), id));
  }

  private Node source() {
    Question.Kind kind = questionWithKey().kind();
    ChoiceBox<AnswerKey.Source> box =
        DropDowns.of(
            LessonMarker.sourcesFor(kind),
            questionWithKey().key().source(),
            it -> Messages.of("author.source." + kind + "." + it));
    box.setId("author-source");
    box.setAccessibleText(Messages.of("author.source"));
    box.valueProperty()
        .addListener(
            (changed, was, now) -> {
              edit(
                  it ->
                      it.question().prompt().isBlank() || it.equals(prompted(it))
                          ? prompted(it.withSource(now))
                          : it.withSource(now));
              aim();
            });
    return styled(wide(box), "keeps-focus");
  }

  private Node places() {
    QuestionWithKey questionWithKey = questionWithKey();
    String key = PLACES + "." + questionWithKey.aim();
    return model.groundClickTool.button(
        key,
        MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
        key + ".how",
        () -> this::click,
        FormControls.enabled(
            !questionWithKey.places().isEmpty(),
            FormControls.icon(
                "author.places.clear",
                MaterialDesignE.ERASER,
                () -> edit(it -> it.withPlaces(List.of())))));
  }

  /** Students cannot answer without the level, so the usual prompt follows it. */
  private Node level(VBox page) {
    return FormControls.line(
        "author.lakeLevel",
        questionWithKey().key().level(),
        text -> {
          boolean usual = questionWithKey().equals(prompted(questionWithKey()));
          String level = text.strip().matches("[-\\d.,]+") ? text.strip() + " m" : text.strip();
          typing("level", QuestionWithKey::withLevel).accept(level);
          if (usual && page.lookup("#author-prompt") instanceof TextInputControl prompt) {
            prompt.setText(prompted(questionWithKey()).question().prompt());
          }
        });
  }

  private Node eitherWay() {
    CheckBox box = new CheckBox(Messages.of("author.eitherWay"));
    box.setId("author-either-way");
    box.setWrapText(true);
    box.setSelected(questionWithKey().key().eitherWay());
    box.selectedProperty()
        .addListener(
            (changed, was, now) -> typing("either", QuestionWithKey::withEitherWay).accept(now));
    return box;
  }

  private Node given() {
    List<String> values = questionWithKey().key().values();
    return switch (questionWithKey().kind()) {
      case CHOICE -> options();
      case TEXT ->
          FormControls.lines(
              "author.accepted", 2, values, typing("values", QuestionWithKey::withValues));
      default ->
          FormControls.line(
              questionWithKey().kind() == Question.Kind.NUMBER
                  ? "author.answer"
                  : "author.answer." + questionWithKey().kind(),
              String.join(" ", values),
              typing(
                  "values",
                  (it, text) -> it.withValues(text.isBlank() ? List.of() : List.of(text))));
    };
  }

  /** The key is read from the ticks each time, so that it follows an option that is reworded. */
  private Node options() {
    List<String> options = questionWithKey().question().options();
    List<TextField> fields = new ArrayList<>();
    List<CheckBox> ticks = new ArrayList<>();
    BiFunction<QuestionWithKey, Integer, QuestionWithKey> readWithout =
        (questionWithKey, gone) -> {
          List<Integer> rows =
              IntStream.range(0, fields.size()).filter(i -> i != gone).boxed().toList();
          return questionWithKey
              .withOptions(fields.stream().map(TextField::getText).toList())
              .withoutOption(gone)
              .withValues(
                  rows.stream()
                      .filter(i -> ticks.get(i).isSelected())
                      .map(i -> fields.get(i).getText())
                      .toList());
        };
    VBox rows = styled(new VBox(label(Messages.of("author.options"), "field-name")), "field");
    for (int i = 0; i < options.size(); i++) {
      int index = i;
      TextField field =
          FormControls.line(
              options.get(i), text -> typing("option" + index, readWithout).accept(-1));
      field.setId("author-option-" + (i + 1));
      field.setAccessibleText(Messages.of("author.option", i + 1));
      CheckBox tick = new CheckBox();
      tick.setId("author-right-" + (i + 1));
      tick.setAccessibleText(Messages.of("author.option.right", i + 1));
      tick.setSelected(
          questionWithKey().key().values().contains(options.get(i))
              && options.indexOf(options.get(i)) == i);
      tick.setOnAction(pressed -> typing("right" + index, readWithout).accept(-1));
      fields.add(field);
      ticks.add(tick);
      rows.getChildren()
          .add(
              styled(
                  row(
                      tick,
                      field,
                      FormControls.remove(
                          "author.option.remove", () -> edit(it -> readWithout.apply(it, index)))),
                  "tight"));
    }
    rows.getChildren()
        .addAll(
            severalRight(ticks),
            FormControls.enabled(
                options.size() < MOST_OPTIONS,
                button(
                    "author.option.add",
                    MaterialDesignP.PLUS,
                    this::addOption,
                    Styles.FLAT,
                    Styles.SMALL,
                    "keeps-focus")));
    return rows;
  }

  /** A caution, since an author who ticks another option may mean to move the tick. */
  private static Node severalRight(List<CheckBox> ticks) {
    LongBinding ticked =
        Bindings.createLongBinding(
            () -> ticks.stream().filter(CheckBox::isSelected).count(),
            ticks.stream().map(CheckBox::selectedProperty).toArray(Observable[]::new));
    Label caution = wide(paragraph("", "caution"));
    caution.setId("author-several");
    caution.textProperty().bind(ticked.map(it -> Messages.of("author.options.several", it)));
    return shownWhile(ticked.greaterThan(1), caution);
  }

  private void addOption() {
    List<String> options = questionWithKey().question().options();
    edit(it -> it.withOptions(LessonEdits.put(options, options.size(), "")));
    model.focus("author-option-" + (options.size() + 1));
  }

  private Node truth() {
    Label truth = wide(paragraph("", "truth"));
    truth.setId("author-truth");
    truth
        .textProperty()
        .bind(
            model
                .review()
                .map(
                    review ->
                        Optional.ofNullable(review.truths().get(id))
                            .map(it -> Messages.of("lesson.answer", it.words()))
                            .orElseGet(
                                () ->
                                    review
                                        .faults()
                                        .getOrDefault(id, Messages.of("author.working")))));
    return truth;
  }

  private Node marking() {
    QuestionWithKey questionWithKey = questionWithKey();
    HBox row = row();
    if (questionWithKey.kind() == Question.Kind.NUMBER) {
      row.getChildren()
          .add(
              FormControls.line(
                  "author.unit",
                  questionWithKey.question().unit(),
                  typing("unit", QuestionWithKey::withUnit)));
    }
    if (questionWithKey.kind() != Question.Kind.CHOICE
        && questionWithKey.kind() != Question.Kind.TEXT) {
      TextField tolerance =
          FormControls.line(
              questionWithKey.key().tolerance(),
              typing("tolerance", QuestionWithKey::withTolerance));
      tolerance.setPromptText(Messages.of("author.tolerance.usual"));
      row.getChildren().add(wide(field("author.tolerance", tolerance)));
    }
    row.getChildren()
        .add(
            FormControls.number(
                "author.points",
                OptionalDouble.of(questionWithKey.question().points()),
                2,
                typing("points", (it, points) -> it.withPoints(points.orElse(0)))));
    return row;
  }
}
