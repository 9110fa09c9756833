package org.overlook.lesson.format.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.lesson.model.Identities;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.geo.Place;

/** Reads the questions of a lesson.yaml, and takes their keys out of them. */
final class QuestionReader {
  private record Option(String id, String text) {}

  private final List<Problem> problems;
  private final Origins origins;
  private final Map<String, Key> keys = new HashMap<>();
  private final Map<String, Integer> timesMade = new HashMap<>();

  QuestionReader(List<Problem> problems, Origins origins) {
    this.problems = problems;
    this.origins = origins;
  }

  Map<String, Key> keys() {
    return Map.copyOf(keys);
  }

  Optional<Question> read(Item item) {
    var fields = new Fields(item, "a question", problems);
    String prompt = fields.text("prompt");
    String id = fields.get("id", Values::text).orElseGet(() -> idFor(prompt));
    Optional<Question.Kind> kind = fields.need("kind", it -> Values.oneOf(it, Question.Kind.class));
    double points = fields.get("points", Values::number).orElse(1.0);
    List<Option> options = fields.list("options", this::option);
    String unit = fields.text("unit");
    List<Place> line = fields.list("line", origins.noting(Values::place));
    fields.get("key", origins.noting(this::key)).ifPresent(key -> keys.putIfAbsent(id, key));
    fields.finish();
    return kind.map(
        it ->
            origins.note(
                new Question(
                    id,
                    it,
                    prompt,
                    points,
                    options.stream().map(Option::text).toList(),
                    options.stream().map(Option::id).toList(),
                    unit,
                    line),
                item));
  }

  /**
   * Keys other than an option's own are most likely text with a colon in it, and are refused as
   * that.
   */
  private Option option(Item item) {
    if (!(item instanceof Item.Pairs mapping
        && mapping.pairs().stream()
            .anyMatch(it -> Fields.plain(it.key().value()).matches("id|text")))) {
      return new Option("", Values.text(item));
    }
    var fields = new Fields(item, "an option", problems);
    var option = new Option(fields.need("id", Values::text).orElse(""), fields.text("text"));
    fields.finish();
    return option;
  }

  /** Made of the prompt, so that it stays when questions are added or moved. */
  private String idFor(String prompt) {
    String id = Identities.ofPrompt(prompt);
    int times = timesMade.merge(id, 1, Integer::sum);
    return times == 1 ? id : id + "-" + times;
  }

  private Key key(Item item) {
    if (!(item instanceof Item.Pairs)) {
      List<String> values = Values.items(item).stream().map(Values::text).toList();
      return new Key(Key.Source.GIVEN, values, List.of(), "", "");
    }
    var fields = new Fields(item, "a question's key", problems);
    List<Place> places = new ArrayList<>();
    fields.get("at", origins.noting(Values::place)).ifPresent(places::add);
    places.addAll(fields.list("places", origins.noting(Values::place)));
    var key =
        new Key(
            fields.get("from", it -> Values.oneOf(it, Key.Source.class)).orElse(Key.Source.GIVEN),
            fields.list("answer", Values::text),
            places,
            fields.text("tolerance"),
            fields.text("explanation"));
    fields.finish();
    return key;
  }
}
