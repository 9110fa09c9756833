package org.overlook.lesson.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.UUID;
import java.util.function.Function;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.quiz.Examiner;
import org.overlook.lesson.quiz.Grade;
import org.overlook.terrain.source.WholeFile;

/**
 * A class's answers and marks, in a file that needs neither the lesson nor its terrain. Safe on any
 * thread. A change returns once it is on disk, and if it throws, nothing has changed.
 *
 * <p>The file is only ever added to: a heading, then a line of JSON for each change. A change
 * begins with its line break, so one that was cut off never spoils the next.
 */
public final class Results {
  public static final String EXTENSION = ".results";

  private static final String FORMAT = "results";
  private static final long MOST_BYTES = 200_000_000;
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss", Locale.ROOT);

  record Heading(String title, long startedMillis, List<Question> questions) {}

  record Answered(Pupil student, Answer answer, Grade grade) {}

  /** The teacher's points for an answer, or none to take them back. */
  record Marked(String student, String question, List<Double> points) {}

  private final Path file;
  private final Heading heading;
  private final Function<Answer, Grade> grader;
  private final Map<String, Marks.Row> rows = new LinkedHashMap<>();
  private List<Question> questions;
  private boolean hasFile;

  private Results(Path file, Heading heading, Function<Answer, Grade> grader, boolean hasFile) {
    this.hasFile = hasFile;
    this.file = file;
    this.heading = heading;
    this.grader = grader;
    this.questions = heading.questions();
  }

  /**
   * Starts a new file in a folder. If the disk refuses, each change tries again, and says why it
   * cannot.
   *
   * @param grader as from {@link Examiner#grader}; it runs on the thread that records
   */
  public static Results create(Path folder, Lesson lesson, Function<Answer, Grade> grader)
      throws IOException {
    String name =
        STAMP.format(LocalDateTime.now(ZoneId.systemDefault()))
            + " "
            + UUID.randomUUID().toString().substring(0, 8);
    Results fresh = unsaved(folder.resolve(name + EXTENSION), lesson, grader);
    try {
      fresh.startFile();
    } catch (IOException refused) {
      // A class need not wait for its disk.
    }
    return fresh;
  }

  /** Goes on with a file, under the lesson's present questions, or starts it if there is none. */
  public static Results resume(Path file, Lesson lesson, Function<Answer, Grade> grader)
      throws IOException {
    if (!Files.exists(file)) {
      unsaved(file, lesson, grader).startFile();
    }
    Results results = open(file, grader);
    if (!results.questions.equals(lesson.questions())) {
      results.commit("questions", List.of(lesson.questions()));
    }
    return results;
  }

  private static Results unsaved(Path file, Lesson lesson, Function<Answer, Grade> grader) {
    return new Results(
        file,
        new Heading(lesson.title(), System.currentTimeMillis(), lesson.questions()),
        grader,
        false);
  }

  /** To look at, mark by hand and export. */
  public static Results open(Path file) throws IOException {
    return open(file, answer -> Grade.forTeacher("Given after the class ended"));
  }

  private static Results open(Path file, Function<Answer, Grade> grader) throws IOException {
    String name = String.valueOf(file.getFileName());
    if (!Files.isReadable(file) || Files.size(file) > MOST_BYTES) {
      throw new IOException(name + " is missing, cannot be read, or is too large to hold results.");
    }
    List<String> lines = List.of(new String(Files.readAllBytes(file), UTF_8).split("\n", -1));
    var results =
        new Results(
            file,
            Stored.read(FORMAT, Heading.class, name, lines.get(0).getBytes(UTF_8)),
            grader,
            true);
    for (String line : lines.subList(1, lines.size())) {
      try {
        results.apply(Stored.JSON.readTree(line));
      } catch (JsonProcessingException cutOff) {
        // It was never acknowledged.
      }
    }
    return results;
  }

  public Path file() {
    return file;
  }

  public Instant started() {
    return Instant.ofEpochMilli(heading.startedMillis());
  }

  /** As they stand now. */
  public synchronized Marks marks() {
    return new Marks(heading.title(), questions, List.copyOf(rows.values()));
  }

  /**
   * Grades and keeps an answer, in place of any earlier one and of the teacher's mark for that.
   *
   * @throws IllegalArgumentException if the lesson has no such question
   */
  public Grade record(Pupil student, Answer answer) throws IOException {
    question(answer.question());
    Grade grade = grader.apply(answer);
    synchronized (this) {
      var given = new Answered(student, answer, grade);
      if (isNews(given)) {
        commit("answered", List.of(given));
      }
    }
    return grade;
  }

  /** Takes in marked homework. The teacher's marks stay on answers that have not changed. */
  public synchronized void recordAll(Marks marks) throws IOException {
    commit("enrolled", marks.rows().stream().map(Marks.Row::student).toList());
    commit(
        "answered",
        marks.rows().stream()
            .flatMap(
                row ->
                    row.entries().values().stream()
                        .map(it -> new Answered(row.student(), it.answer(), it.grade())))
            .filter(this::isNews)
            .toList());
  }

  /** Gives a student a row, even if they never answer. */
  public synchronized void enrol(Pupil student) throws IOException {
    if (!row(student).equals(rows.get(student.id()))) {
      commit("enrolled", List.of(student));
    }
  }

  /**
   * Sets the teacher's points, even where there is no answer, or with none takes them back.
   *
   * @throws IllegalArgumentException unless they are from 0 to the question's
   */
  public synchronized void override(String studentId, String questionId, OptionalDouble points)
      throws IOException {
    double most = question(questionId).points();
    if (!(points.orElse(0) >= 0 && points.orElse(0) <= most)) {
      throw new IllegalArgumentException("Give from 0 to " + Marks.figure(most) + " points.");
    }
    if (!rows.containsKey(studentId)) {
      throw new IllegalArgumentException("These results have no such student.");
    }
    commit("marked", List.of(new Marked(studentId, questionId, points.stream().boxed().toList())));
  }

  private synchronized Question question(String id) {
    return questions.stream()
        .filter(it -> it.id().equals(id))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("This lesson has no such question."));
  }

  private boolean isNews(Answered given) {
    return !after(given).equals(rows.get(given.student().id()));
  }

  private Marks.Row row(Pupil student) {
    Marks.Row row = rows.get(student.id());
    return row == null
        ? new Marks.Row(student, Map.of(), Map.of())
        : new Marks.Row(student, row.entries(), row.overrides());
  }

  private Marks.Row after(Answered given) {
    return row(given.student()).with(new Marks.Entry(given.answer(), given.grade()));
  }

  private synchronized void startFile() throws IOException {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      WholeFile.write(file, Stored.write(FORMAT, heading));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
    hasFile = true;
  }

  private void commit(String kind, List<?> changes) throws IOException {
    List<JsonNode> nodes =
        changes.stream().map(it -> Stored.JSON.<JsonNode>valueToTree(Map.of(kind, it))).toList();
    var bytes = new ByteArrayOutputStream();
    for (JsonNode node : nodes) {
      bytes.write('\n');
      bytes.write(Stored.JSON.writeValueAsBytes(node));
    }
    if (!hasFile) {
      startFile();
    } else if (!Files.exists(file)) {
      throw new IOException("Cannot save to " + file + ". It has been moved or deleted.");
    }
    // A stream, since an interrupt would close a channel half way.
    try (var out = new FileOutputStream(file.toFile(), true)) {
      bytes.writeTo(out);
      out.getFD().sync();
    } catch (IOException e) {
      throw unwritable(file, e);
    }
    for (JsonNode node : nodes) {
      apply(node);
    }
  }

  private void apply(JsonNode change) throws JsonProcessingException {
    if (change.hasNonNull("answered")) {
      Answered given = Stored.JSON.treeToValue(change.get("answered"), Answered.class);
      rows.put(given.student().id(), after(given));
    } else if (change.hasNonNull("enrolled")) {
      Pupil student = Stored.JSON.treeToValue(change.get("enrolled"), Pupil.class);
      rows.put(student.id(), row(student));
    } else if (change.hasNonNull("marked")) {
      Marked mark = Stored.JSON.treeToValue(change.get("marked"), Marked.class);
      rows.computeIfPresent(
          mark.student(),
          (id, row) -> row.withOverride(mark.question(), mark.points().stream().findAny()));
    } else if (change.hasNonNull("questions")) {
      questions = List.of(Stored.JSON.treeToValue(change.get("questions"), Question[].class));
    }
  }

  private static IOException unwritable(Path file, IOException cause) {
    return new IOException(
        "Cannot save to " + file + ". The disk may be full or read-only.", cause);
  }
}
