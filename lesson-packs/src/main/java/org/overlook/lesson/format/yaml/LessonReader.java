package org.overlook.lesson.format.yaml;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.TerrainReading;

/** Reads the top of a lesson.yaml. */
final class LessonReader {
  private final List<Problem> problems;
  private final Origins origins = new Origins();
  private final QuestionReader questions;
  private final StopReader stops;

  LessonReader(LessonFile.Neighbours neighbours, List<Problem> problems) {
    this.problems = problems;
    this.questions = new QuestionReader(problems, origins);
    this.stops = new StopReader(neighbours, questions, problems, origins);
  }

  LessonFile read(Item root) {
    if (root.isAbsent()) {
      throw new Mistake(1, "This file is empty. \"overlook lesson new\" writes one to start from.");
    }
    var fields = new Fields(root, "a lesson", problems);
    if (fields.need("format", LessonReader::version).orElse(0.0) > LessonFile.VERSION) {
      throw new Mistake(
          fields.get("format", Item::line).orElse(1),
          "This lesson was made by a newer Overlook. Update Overlook to open it.");
    }
    var lesson =
        new Lesson(
            fields.text("id"),
            fields.text("title"),
            fields.text("summary"),
            fields.text("level"),
            fields.get("minutes", Values::minutes).orElse(0),
            fields.list("goals", Values::text),
            fields.text("credits"),
            fields.need("terrain", origins.noting(this::ground)).orElse(new Ground.Bundled("")),
            other(fields),
            fields.get("drape", origins.noting(Values::path)),
            fields.list("overlays", origins.noting(Values::path)),
            fields.list("stops", origins.noting(stops::read)));
    boolean studentCopy = fields.get("student-copy", Values::yes).orElse(false);
    fields.finish();
    return new LessonFile(
        Optional.of(origins.note(lesson, root)),
        questions.keys(),
        studentCopy,
        problems.stream().distinct().sorted(Comparator.comparingInt(Problem::line)).toList(),
        origins);
  }

  private static double version(Item item) {
    double version = Values.number(item);
    if (version < 1) {
      throw Values.isNot(item, "a format of lesson. Write " + LessonFile.VERSION);
    }
    return version;
  }

  private Optional<Lesson.Other> other(Fields fields) {
    Optional<Ground> earlier = fields.get("earlier-terrain", origins.noting(this::ground));
    Optional<Ground> later = fields.get("later-terrain", origins.noting(this::ground));
    if (earlier.isPresent() && later.isPresent()) {
      problems.add(
          Problem.at(
              fields.get("later-terrain", Item::line).orElse(1),
              "A lesson has an earlier-terrain or a later-terrain, not both."));
    }
    return earlier.or(() -> later).map(it -> new Lesson.Other(it, earlier.isPresent()));
  }

  private Ground ground(Item item) {
    if (item instanceof Item.Text) {
      String name = Values.path(item);
      return name.matches("(?s).*[./].*") ? new Ground.Inside(name) : new Ground.Bundled(name);
    }
    var fields = new Fields(item, "a terrain", problems);
    Optional<String> file = fields.need("file", Values::path);
    Optional<String> url = fields.get("url", Values::text);
    Optional<String> hash =
        url.isPresent() ? fields.need("sha256", Values::text) : fields.get("sha256", Values::text);
    TerrainReading reading = ReadingYaml.read(fields, problems);
    fields.finish();
    return url.isEmpty() && hash.isEmpty()
        ? new Ground.Inside(file.orElse(""), reading)
        : new Ground.Linked(file.orElse(""), url.orElse(""), hash.orElse(""), reading);
  }
}
