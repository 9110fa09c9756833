package org.overlook.lesson.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.overlook.lesson.edition.Edition;
import org.overlook.lesson.edition.GivenAnswer;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;

/**
 * A term of random edits, reissues, changes of computer and markings, held against what was really
 * meant.
 */
class RandomHomeworkTest {
  private static final int STEPS = 70;

  /** One answer as its student meant it. */
  private static final class Meant {
    final RandomLesson.Item item;
    final int choice;
    boolean markedByHand;

    Meant(RandomLesson.Item item, int choice) {
      this.item = item;
      this.choice = choice;
    }
  }

  private final Map<String, HandIn> computers = new TreeMap<>();
  private final Map<List<Object>, Meant> meant = new HashMap<>();
  private final Map<String, Map<Answer, String>> lastSeen = new HashMap<>();
  private Random random;
  private RandomLesson lesson;
  private HomeworkFixture homework;
  private Lesson issued;
  private List<RandomLesson.Item> issuedItems;
  private int answers;
  private int marksByKey;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("homework.seeds", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noAnswerIsLostAndNoMarkChangesUnseen(int seed, @TempDir Path folder) throws IOException {
    random = new Random(seed * 7919L);
    lesson = new RandomLesson(random);
    homework = new HomeworkFixture(folder);
    reissue();
    for (int i = 0; i < 12; i++) {
      answer();
    }
    for (int step = 0; step < STEPS; step++) {
      switch (random.nextInt(8)) {
        case 0, 1 -> lesson.edit();
        case 2 -> reissue();
        case 3 -> markByHand(mark());
        default -> answer();
      }
    }
    mark();

    assertThat(marksByKey).as("marks that were checked").isPositive();
  }

  private void reissue() throws IOException {
    issued = HomeworkFixture.issued(lesson.yaml());
    issuedItems = List.copyOf(lesson.items);
  }

  /** Each student has two computers. The second starts afresh. */
  private void answer() {
    String student = List.of("Ada", "Bo", "Cy").get(random.nextInt(3));
    String computer = student + (random.nextInt(4) == 0 ? " at home" : "");
    HandIn before = computers.computeIfAbsent(computer, it -> HandIn.begin(student, issued));
    int index = random.nextInt(issuedItems.size());
    Question question = issued.questions().get(index);
    RandomLesson.Item item = issuedItems.get(index);
    int choice = random.nextInt(3);
    double metres = item.metres(choice) + ++answers;
    String text =
        switch (question.kind()) {
          case CHOICE -> question.options().get(choice);
          case NUMBER ->
              String.format(
                  Locale.ROOT, "%.1f", question.unit().equals("ft") ? metres / 0.3048 : metres);
          default -> "Essay " + answers;
        };
    Answer answer = ResultsFixture.answer(question.id(), text);
    HandIn after = before.with(answer, new Edition(issued));
    assertThat(before.answers().stream().filter(it -> !after.answers().contains(it)))
        .as("what one answer replaces")
        .hasSizeLessThan(2);
    meant.putIfAbsent(List.of(after.id(), answer), new Meant(item, choice));
    computers.put(computer, after);
  }

  private MarkedFolder mark() throws IOException {
    for (HandIn work : computers.values()) {
      homework.handIn(work);
    }
    MarkedFolder marked = homework.mark(lesson.yaml());
    MarkTable markTable = marked.marks();
    assertThat(Results.open(marked.results().file()).markTable()).isEqualTo(markTable);
    for (HandIn work : computers.values()) {
      MarkTable.Row stored = marked.results().table().storedRow(idOf(work)).orElseThrow();
      assertThat(stored.entries().values())
          .map(ResultEntry::answer)
          .containsAll(work.answers().stream().map(GivenAnswer::answer).toList());
      checkPoints(work, stored, markTable.questions());
    }
    for (MarkTable.Row row : markTable.rows()) {
      assertThat(markTable.total(row)).isLessThanOrEqualTo(markTable.outOf());
      Map<Answer, String> before = lastSeen.getOrDefault(row.student().id(), Map.of());
      Map<Answer, String> now = points(markTable, row);
      if (now.keySet().stream()
          .anyMatch(it -> before.containsKey(it) && !before.get(it).equals(now.get(it)))) {
        assertThat(marked.changes()).anyMatch(it -> it.startsWith(row.student().name() + " had"));
      }
    }
    return marked;
  }

  /**
   * A mark that counts is under the question that was meant, and is the teacher's or else the true
   * one.
   */
  private void checkPoints(HandIn work, MarkTable.Row row, List<Question> questions) {
    for (int i = 0; i < questions.size(); i++) {
      Question question = questions.get(i);
      if (row.answer(question).isPresent()
          && !row.waits(question)
          && row.entry(question).orElseThrow().mark() == null) {
        Meant truth = meant.get(List.of(work.id(), row.answer(question).get()));
        assertThat(lesson.items.get(i)).isSameAs(truth.item);
        assertThat(row.grade(question).orElseThrow().points())
            .isEqualTo(truth.choice == truth.item.right ? truth.item.points : 0);
        marksByKey++;
      }
    }
    for (ResultEntry entry : row.entries().values()) {
      Meant truth = meant.get(List.of(work.id(), entry.answer()));
      if (truth != null && truth.markedByHand) {
        assertThat(entry.mark()).as("the teacher's mark for " + entry.answer()).isNotNull();
      }
    }
  }

  private void markByHand(MarkedFolder marked) throws IOException {
    Results results = marked.results();
    for (HandIn work : computers.values()) {
      MarkTable.Row row = results.rowOf(idOf(work)).orElseThrow();
      for (Question question : results.markTable().questions()) {
        Optional<Meant> essay =
            row.answer(question)
                .filter(it -> it.text().startsWith("Essay"))
                .map(it -> meant.get(List.of(work.id(), it)));
        if (essay.isPresent() && random.nextBoolean()) {
          results.mark(
              row, question, OptionalDouble.of(random.nextInt(1 + (int) question.points())));
          essay.get().markedByHand = true;
        }
      }
    }
    for (String student : computers.keySet()) {
      if (computers.containsKey(student + " at home") && random.nextBoolean()) {
        results.setSamePerson(
            idOf(computers.get(student + " at home")), idOf(computers.get(student)));
      }
    }
    results
        .markTable()
        .rows()
        .forEach(row -> lastSeen.put(row.student().id(), points(results.markTable(), row)));
  }

  private static Map<Answer, String> points(MarkTable markTable, MarkTable.Row row) {
    Map<Answer, String> points = new HashMap<>();
    for (Question column : markTable.columns()) {
      row.answer(column)
          .ifPresent(
              it ->
                  points.put(
                      it, row.waits(column) ? "?" : "" + row.grade(column).orElseThrow().points()));
    }
    return points;
  }

  private static String idOf(HandIn work) {
    return work.id() + "/" + work.student().toUpperCase(Locale.ROOT);
  }
}
