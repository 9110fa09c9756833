package org.overlook.lesson.format;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.format.yaml.SourceLines;
import org.overlook.lesson.format.yaml.SourceLines.Origin;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Stop;

/** Gathers problems, each at the line where its part of the lesson was written. */
final class ProblemCollector {
  private final SourceLines sourceLines;
  private final List<Problem> problems;
  private final OptionalInt stop;
  private final Origin fallback;

  ProblemCollector(SourceLines sourceLines, Lesson lesson) {
    this(
        sourceLines,
        new ArrayList<>(),
        OptionalInt.empty(),
        sourceLines.of(lesson).orElse(new Origin(LessonFile.NAME, 0)));
  }

  private ProblemCollector(
      SourceLines sourceLines, List<Problem> problems, OptionalInt stop, Origin fallback) {
    this.sourceLines = sourceLines;
    this.problems = problems;
    this.stop = stop;
    this.fallback = fallback;
  }

  ProblemCollector inStop(int index, Stop part) {
    return new ProblemCollector(sourceLines, problems, OptionalInt.of(index), originOf(part));
  }

  /**
   * Whether the lesson came from a file. False in the editor, where advice on what to type in
   * lesson.yaml is of no use.
   */
  boolean isOfFile() {
    return fallback.line() != 0;
  }

  /**
   * False for a placeholder that replaces an unreadable part, whose problem is already reported.
   */
  boolean wasRead(Object part) {
    return !isOfFile() || sourceLines.of(part).isPresent();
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
    return sourceLines.of(part).orElse(fallback);
  }
}
