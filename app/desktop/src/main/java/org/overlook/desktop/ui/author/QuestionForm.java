package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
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
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.core.authoring.Asking;
import org.overlook.core.authoring.Edits;
import org.overlook.desktop.ui.kit.Choices;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.geo.Place;

/** One question and its key, with the answer that the key comes to. */
record QuestionForm(Workbench bench, String id) {
  private static final String PLACES = "author.places";
  private static final int MOST_OPTIONS = 10;

  /** With the usual prompt for its kind and source. */
  static Asking prompted(Asking asking) {
    return asking.withPrompt(
        asking.key().source() == Key.Source.GIVEN
            ? ""
            : Words.of("author.prompt." + asking.kind() + "." + asking.key().source()));
  }

  VBox node(Runnable back) {
    Asking asking = asking();
    Key key = asking.key();
    VBox page =
        Forms.page(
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
                    label(Words.of("author.kind." + asking.kind()), "hint"),
                    Forms.remove("author.question.remove", this::remove)),
                "tight"));
    List<Node> parts = page.getChildren();
    if (Examiner.sourcesFor(asking.kind()).size() > 1) {
      parts.add(source());
    }
    parts.add(
        Forms.text(
            "author.prompt", 2, asking.question().prompt(), typing("prompt", Asking::withPrompt)));
    parts.add(asking.aim() == Asking.Aim.NONE ? given() : places());
    parts.add(truth());
    parts.add(marking());
    parts.add(
        Forms.text(
            "author.explanation",
            2,
            key.explanation(),
            typing("explanation", Asking::withExplanation)));
    return page;
  }

  /** Takes up the stylus, if the key cannot do without a place. */
  void aim() {
    bench.stylus.putDown();
    if (asking().aim() != Asking.Aim.NONE && asking().aim() != Asking.Aim.WITHIN) {
      bench.stylus.take(PLACES + "." + asking().aim(), this::click);
    }
  }

  private Asking asking() {
    return Asking.in(bench.draft.pack(), id).orElseThrow();
  }

  private void edit(UnaryOperator<Asking> change) {
    bench.edit(pack -> Edits.ask(pack, bench.draft.index(), change.apply(asking())));
  }

  private <T> Consumer<T> typing(String field, BiFunction<Asking, T, Asking> change) {
    return value ->
        bench.type(
            id + field,
            pack -> Edits.ask(pack, bench.draft.index(), change.apply(asking(), value)));
  }

  /** Undoing may have taken the question away, or changed what it needs. */
  private void click(Place place) {
    if (Asking.in(bench.draft.pack(), id).filter(it -> it.aim() != Asking.Aim.NONE).isPresent()) {
      edit(it -> it.clicked(place));
    } else {
      bench.stylus.putDown();
    }
  }

  private void remove() {
    bench.stylus.putDown();
    bench.edit(pack -> Edits.removeQuestion(pack, bench.draft.index(), id));
  }

  private Node source() {
    Question.Kind kind = asking().kind();
    ChoiceBox<Key.Source> box =
        Choices.of(
            Examiner.sourcesFor(kind),
            asking().key().source(),
            it -> Words.of("author.source." + kind + "." + it));
    box.setId("author-source");
    box.setAccessibleText(Words.of("author.source"));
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
    Asking asking = asking();
    String key = PLACES + "." + asking.aim();
    return bench.stylus.button(
        key,
        MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
        key + ".how",
        () -> this::click,
        Forms.enabled(
            !asking.places().isEmpty(),
            Forms.icon(
                "author.places.clear",
                MaterialDesignE.ERASER,
                () -> edit(it -> it.withPlaces(List.of())))));
  }

  private Node given() {
    List<String> values = asking().key().values();
    return switch (asking().kind()) {
      case CHOICE -> options();
      case TEXT -> Forms.lines("author.accepted", 2, values, typing("values", Asking::withValues));
      default ->
          Forms.line(
              "author.answer",
              String.join(" ", values),
              typing(
                  "values",
                  (it, text) -> it.withValues(text.isBlank() ? List.of() : List.of(text))));
    };
  }

  /** The key is read from the ticks each time, so that it follows an option that is reworded. */
  private Node options() {
    List<String> options = asking().question().options();
    List<TextField> fields = new ArrayList<>();
    List<CheckBox> ticks = new ArrayList<>();
    BiFunction<Asking, Integer, Asking> readWithout =
        (asking, gone) -> {
          List<Integer> rows =
              IntStream.range(0, fields.size()).filter(i -> i != gone).boxed().toList();
          return asking
              .withOptions(fields.stream().map(TextField::getText).toList())
              .withoutOption(gone)
              .withValues(
                  rows.stream()
                      .filter(i -> ticks.get(i).isSelected())
                      .map(i -> fields.get(i).getText())
                      .toList());
        };
    VBox rows = styled(new VBox(label(Words.of("author.options"), "field-name")), "field");
    for (int i = 0; i < options.size(); i++) {
      int index = i;
      TextField field =
          Forms.line(options.get(i), text -> typing("option" + index, readWithout).accept(-1));
      field.setId("author-option-" + (i + 1));
      field.setAccessibleText(Words.of("author.option", i + 1));
      CheckBox tick = new CheckBox();
      tick.setId("author-right-" + (i + 1));
      tick.setAccessibleText(Words.of("author.option.right", i + 1));
      tick.setSelected(
          asking().key().values().contains(options.get(i)) && options.indexOf(options.get(i)) == i);
      tick.setOnAction(pressed -> typing("right" + index, readWithout).accept(-1));
      fields.add(field);
      ticks.add(tick);
      rows.getChildren()
          .add(
              styled(
                  row(
                      tick,
                      field,
                      Forms.remove(
                          "author.option.remove", () -> edit(it -> readWithout.apply(it, index)))),
                  "tight"));
    }
    Runnable add =
        () -> edit(it -> it.withOptions(Edits.put(it.question().options(), options.size(), "")));
    rows.getChildren()
        .add(
            Forms.enabled(
                options.size() < MOST_OPTIONS,
                button("author.option.add", MaterialDesignP.PLUS, add, Styles.FLAT, Styles.SMALL)));
    return rows;
  }

  private Node truth() {
    Label truth = wide(paragraph("", "truth"));
    truth.setId("author-truth");
    truth
        .textProperty()
        .bind(
            bench
                .review()
                .map(
                    review ->
                        Optional.ofNullable(review.truths().get(id))
                            .map(it -> Words.of("lesson.answer", it.words()))
                            .orElseGet(
                                () ->
                                    review.faults().getOrDefault(id, Words.of("author.working")))));
    return truth;
  }

  private Node marking() {
    Asking asking = asking();
    HBox row = row();
    if (asking.kind() == Question.Kind.NUMBER) {
      row.getChildren()
          .add(
              Forms.line(
                  "author.unit", asking.question().unit(), typing("unit", Asking::withUnit)));
    }
    if (asking.kind() != Question.Kind.CHOICE && asking.kind() != Question.Kind.TEXT) {
      TextField tolerance =
          Forms.line(asking.key().tolerance(), typing("tolerance", Asking::withTolerance));
      tolerance.setPromptText(Words.of("author.tolerance.usual"));
      row.getChildren().add(wide(field("author.tolerance", tolerance)));
    }
    row.getChildren()
        .add(
            Forms.number(
                "author.points",
                OptionalDouble.of(asking.question().points()),
                2,
                typing("points", (it, points) -> it.withPoints(points.orElse(0)))));
    return row;
  }
}
