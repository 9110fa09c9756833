package org.overlook.lesson.format;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.Origins;
import org.overlook.lesson.format.yaml.Origins.Origin;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Stop;

/** Gathers problems, each at the line where its part of the lesson was written. */
final class Findings {
  private final Origins origins;
  private final List<Problem> problems;
  private final OptionalInt stop;
  private final Origin fallback;

  Findings(Origins origins, Lesson lesson) {
    this(
        origins,
        new ArrayList<>(),
        OptionalInt.empty(),
        origins.of(lesson).orElse(new Origin(LessonFile.NAME, 0)));
  }

  private Findings(Origins origins, List<Problem> problems, OptionalInt stop, Origin fallback) {
    this.origins = origins;
    this.problems = problems;
    this.stop = stop;
    this.fallback = fallback;
  }

  Findings inStop(int index, Stop part) {
    return new Findings(origins, problems, OptionalInt.of(index), originOf(part));
  }

  /** False in the editor, where advice on what to type in lesson.yaml is of no use. */
  boolean isOfFile() {
    return fallback.line() != 0;
  }

  /** False for what only stands in for a part that could not be read, and is reported already. */
  boolean wasRead(Object part) {
    return !isOfFile() || origins.of(part).isPresent();
  }

  void add(Object part, String message) {
    add(part, 0, message);
  }

  void add(Object part, int linesDown, String message) {
    Origin origin = originOf(part);
    int line = origin.line() == 0 ? 0 : origin.line() + linesDown;
    problems.add(new Problem(origin.file(), line, stop, message));
  }

  void require(boolean sound, Object part, String message) {
    if (!sound) {
      add(part, message);
    }
  }

  int count() {
    return problems.size();
  }

  List<Problem> problems() {
    return problems.stream().distinct().toList();
  }

  private Origin originOf(Object part) {
    return origins.of(part).orElse(fallback);
  }
}
