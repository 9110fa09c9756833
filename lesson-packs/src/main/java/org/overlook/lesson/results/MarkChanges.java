package org.overlook.lesson.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.model.Question;

/** Says which marks differ between two markings of the same homework. */
final class MarkChanges {
  private MarkChanges() {}

  /** A sentence for each student of an earlier table whose marks are no longer the same. */
  static List<String> between(MarkTable before, Results now) {
    MarkTable after = now.markTable();
    List<Question> oldColumns = before.columns();
    List<Question> columns = after.columns();
    List<String> sentences = new ArrayList<>();
    for (MarkTable.Row old : before.rows()) {
      MarkTable.Row row = now.rowOf(old.student().id()).orElseThrow();
      List<Question> unpaired =
          new ArrayList<>(oldColumns.stream().filter(it -> old.entry(it).isPresent()).toList());
      Map<Question, Question> earlier = new HashMap<>();
      // An edit can change question ids, so pair the answers by their content first, and then by
      // id.
      pair(
          columns,
          unpaired,
          earlier,
          (was, is) ->
              old.entry(was)
                  .map(ResultEntry::answer)
                  .equals(row.entry(is).map(ResultEntry::answer)));
      pair(columns, unpaired, earlier, (was, is) -> was.id().equals(is.id()));
      List<String> changes = new ArrayList<>();
      for (int i = 0; i < columns.size(); i++) {
        String was = points(Optional.ofNullable(earlier.get(columns.get(i))).flatMap(old::grade));
        String is = points(row.grade(columns.get(i)));
        if (!was.equals(is)) {
          changes.add(after.heading(i) + " from " + was + " to " + is);
        }
      }
      unpaired.forEach(
          it ->
              changes.add(
                  "\"" + it.prompt() + "\" from " + points(old.grade(it)) + " to no answer"));
      if (!changes.isEmpty()) {
        sentences.add(
            "%s had %s and now has %s: %s."
                .formatted(
                    row.student().name(),
                    MarkTable.figure(before.total(old)),
                    MarkTable.figure(after.total(row)),
                    String.join(", ", changes)));
      }
    }
    return sentences;
  }

  private static void pair(
      List<Question> columns,
      List<Question> unpaired,
      Map<Question, Question> earlier,
      BiPredicate<Question, Question> same) {
    for (Question column : columns) {
      unpaired.stream()
          .filter(it -> !earlier.containsKey(column) && same.test(it, column))
          .findFirst()
          .ifPresent(
              it -> {
                earlier.put(column, it);
                unpaired.remove(it);
              });
    }
  }

  private static String points(Optional<Grade> grade) {
    return grade
        .map(
            it ->
                it.verdict() == Grade.Verdict.NEEDS_TEACHER
                    ? "waiting"
                    : MarkTable.figure(it.points()))
        .orElse("no answer");
  }
}
