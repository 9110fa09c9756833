package org.overlook.core.classroom.quiz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Who is in the class and who is still writing, for the count under each question. The network's
 * thread uses it.
 */
final class Participation {
  /** A student whose answer changed this recently counts as still writing. */
  private static final long WRITING_NANOS = 5_000_000_000L;

  private static final long RECOUNT_NANOS = 250_000_000;

  private final Set<Integer> seated = new LinkedHashSet<>();
  private final Map<String, Map<Integer, Long>> changedNanos = new HashMap<>();
  private final Map<String, QuizTopics.Tally> told = new HashMap<>();
  private boolean stale;
  private boolean counting;
  private long countedNanos;

  void joined(int student) {
    stale |= seated.add(student);
  }

  void left(int student) {
    stale |= seated.remove(student);
    changedNanos.values().forEach(it -> it.remove(student));
  }

  /**
   * Records an answer. Only a gradual one counts as still being written; a choice is finished when
   * it arrives.
   */
  void answered(int student, String question, boolean gradually, long nowNanos) {
    stale = true;
    if (gradually && seated.contains(student)) {
      changedNanos.computeIfAbsent(question, id -> new HashMap<>()).put(student, nowNanos);
    }
  }

  /** Has every count sent again, for an instructor's client that has just started. */
  void resendAll() {
    told.clear();
    stale = true;
  }

  /**
   * If a count is due, the ids of the students whose answers to count. Pass the result to {@link
   * #counted}.
   */
  Optional<List<String>> startCount(long nowNanos) {
    changedNanos
        .values()
        .forEach(it -> stale |= it.values().removeIf(then -> nowNanos - then > WRITING_NANOS));
    if (!stale || counting || Math.abs(nowNanos - countedNanos) < RECOUNT_NANOS) {
      return Optional.empty();
    }
    stale = false;
    counting = true;
    countedNanos = nowNanos;
    return Optional.of(seated.stream().map(String::valueOf).toList());
  }

  /** Ends a count, and returns the tallies that have changed. */
  List<QuizTopics.Tally> counted(Map<String, Integer> answered) {
    counting = false;
    List<QuizTopics.Tally> news = new ArrayList<>();
    answered.forEach(
        (question, count) -> {
          var tally =
              new QuizTopics.Tally(
                  question, count, changedNanos.getOrDefault(question, Map.of()).size());
          if (!tally.equals(told.put(question, tally))) {
            news.add(tally);
          }
        });
    return news;
  }
}
