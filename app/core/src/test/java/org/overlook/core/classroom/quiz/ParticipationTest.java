package org.overlook.core.classroom.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParticipationTest {
  private static final long SECOND = 1_000_000_000L;
  private final Participation participation = new Participation();

  @Test
  void aStudentIsStillWritingForFiveSecondsAfterTheirLastKey() {
    participation.joined(1);
    participation.joined(2);
    participation.answered(1, "essay", true, 10 * SECOND);
    participation.answered(2, "essay", true, 13 * SECOND);

    assertThat(countAt(14, "essay")).containsExactly(new QuizTopics.Tally("essay", 2, 2));
    assertThat(countAt(16, "essay")).containsExactly(new QuizTopics.Tally("essay", 2, 1));
    assertThat(countAt(19, "essay")).containsExactly(new QuizTopics.Tally("essay", 2, 0));
  }

  @Test
  void aChoiceIsFinishedWhenItArrives() {
    participation.joined(1);
    participation.answered(1, "choice", false, 10 * SECOND);

    assertThat(countAt(11, "choice")).containsExactly(new QuizTopics.Tally("choice", 1, 0));
  }

  private List<QuizTopics.Tally> countAt(int seconds, String question) {
    List<String> students = participation.startCount(seconds * SECOND).orElseThrow();
    return participation.counted(Map.of(question, students.size()));
  }
}
