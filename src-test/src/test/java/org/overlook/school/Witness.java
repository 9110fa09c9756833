package org.overlook.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.core.classroom.leading.ClassPin;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.results.MarkTable;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.wire.Message;
import org.overlook.school.CrashingSchool.Desk;
import org.overlook.school.SimulatedSchool.Member;

/**
 * Keeps its own account of what a class did, listens on every student's wire, and holds the class
 * to that account. Every message, answer and key carries a tag that says whom it is for.
 */
final class Witness {
  static final String ROOM = "rocks";

  private static final Pattern TAG = Pattern.compile("<(chat|answer|key) (\\w+) ?(\\w*) ?(\\d*)>");

  /** Longer than a student's disk takes. */
  private static final long SAVING_NANOS = 200_000_000;

  private record Given(String text, long nanos, boolean sure) {}

  final Set<String> roomReaders = new HashSet<>();
  final Set<String> revealed = new HashSet<>();

  private final CrashingSchool school;
  private final Map<Desk, Integer> ids = new HashMap<>();
  private final Map<Desk, Set<String>> unanswered = new HashMap<>();
  private final Set<String> shown = new HashSet<>();
  private final Set<String> written = new HashSet<>();

  /** Messages that their writer's program has forgotten in a restart, and that the host's has. */
  private final Set<String> writerForgot = new HashSet<>();

  private final Set<String> hostForgot = new HashSet<>();
  private final Set<String> refused = new HashSet<>();
  private final Set<String> closed = new HashSet<>();
  private final Set<String> pins = new HashSet<>();
  private final Map<Desk, Map<String, List<Given>>> given = new HashMap<>();
  private int gathers;

  Witness(CrashingSchool school) {
    this.school = school;
    for (Desk desk : school.everyone()) {
      unanswered.put(desk, new HashSet<>());
      given.put(desk, new HashMap<>());
    }
    school.students.forEach(
        desk ->
            desk.machine.tap(
                (message, sent) -> {
                  if (!sent && message instanceof Message.Letter letter) {
                    TAG.matcher(StandardCharsets.ISO_8859_1.decode(letter.body().duplicate()))
                        .results()
                        .forEach(tag -> overhear(desk, tag));
                  }
                }));
  }

  void takeRoll() {
    school
        .everyone()
        .forEach(desk -> ids.put(desk, desk.member.membersClient.me().orElseThrow().id()));
  }

  void wrote(Desk desk, String text) {
    unanswered.get(desk).add(text);
    written.add(text);
  }

  void answered(Desk desk, Answer answer) {
    given
        .get(desk)
        .computeIfAbsent(answer.question(), id -> new ArrayList<>())
        .add(new Given(answer.text(), school.simulation.nowNanos(), true));
  }

  /** Whatever any screen has shown is acknowledged, and may never be lost. */
  void look(Desk desk) {
    List<String> read = read(desk);
    shown.addAll(read);
    read.forEach(unanswered.get(desk)::remove);
    for (ChatClient.Refused back : desk.member.chat.takeRefused()) {
      assertThat(back.why()).isIn(ChatError.GONE, ChatError.NOT_IN_ROOM, ChatError.TOO_FAST);
      refused.add(back.draft().text());
      unanswered.get(desk).remove(back.draft().text());
    }
    desk.member.lead.pins().forEach(pin -> pins.add(pin.label()));
    gathers = Math.max(gathers, desk.member.lead.rules().gathers());
    CrashingSchool.QUESTIONS.stream()
        .filter(id -> desk.quiz.questionState(id).closed())
        .forEach(closed::add);
  }

  void crashed(Desk desk) throws IOException {
    long sinceNanos = school.simulation.nowNanos() - SAVING_NANOS;
    given
        .get(desk)
        .values()
        .forEach(
            all ->
                all.replaceAll(
                    it -> new Given(it.text(), it.nanos(), it.sure() && it.nanos() < sinceNanos)));
    MarkTable markTable = school.markTable();
    for (Desk student : school.students) {
      for (String question : CrashingSchool.QUESTIONS) {
        if (student.quiz.questionState(question).kept()) {
          assertThat(recorded(markTable, student, question))
              .as("%s's acknowledged answer, on disk", student.name)
              .isPresent();
        }
      }
    }
  }

  /** What someone had typed and not yet seen arrive goes with their program. */
  void restarted(Desk desk) {
    unanswered.get(desk).clear();
    written.stream()
        .filter(text -> tag(text).group(2).equals(desk.name))
        .forEach(writerForgot::add);
    if (desk == school.teacher) {
      hostForgot.addAll(written);
    }
  }

  void checkConverged(View view) {
    Member teacher = school.teacher.member;
    for (Desk desk : school.students) {
      assertThat(desk.member.classClient.status())
          .as(desk.name)
          .isInstanceOf(JoinStatus.Following.class);
      assertThat(desk.view.newest().map(Replica.Snapshot::state)).as(desk.name).contains(view);
      assertThat(desk.member.membersClient.people())
          .as(desk.name)
          .containsExactlyInAnyOrderElementsOf(teacher.membersClient.people());
      assertThat(desk.member.lead.rules()).as(desk.name).isEqualTo(teacher.lead.rules());
      assertThat(desk.member.lead.pins()).as(desk.name).isEqualTo(teacher.lead.pins());
      for (String question : CrashingSchool.QUESTIONS) {
        QuestionState questionState = desk.quiz.questionState(question);
        assertThat(questionState.kept())
            .as("%s's %s", desk.name, question)
            .isEqualTo(questionState.answer().isPresent());
        assertThat(questionState.reveal().isPresent())
            .as("%s's reveal of %s", desk.name, question)
            .isEqualTo(closed.contains(question));
      }
    }
    for (Desk desk : school.everyone()) {
      assertThat(unanswered.get(desk)).as("what %s wrote", desk.name).isEmpty();
      // A room's messages do not wait for a member whose seat has lapsed.
      assertThat(read(desk))
          .as("what %s reads", desk.name)
          .containsAll(
              shown.stream()
                  .filter(text -> !mayBeLost(text))
                  .filter(
                      text ->
                          isFor(desk, tag(text))
                              && (desk == school.teacher || !tag(text).group(3).equals(ROOM)))
                  .toList());
    }
  }

  /** A private message is on no disk, so it lasts only while the host or its writer has it. */
  private boolean mayBeLost(String text) {
    return isPrivate(tag(text)) && writerForgot.contains(text) && hostForgot.contains(text);
  }

  private static boolean isPrivate(MatchResult tag) {
    return tag.group(1).equals("chat") && !List.of("all", ROOM).contains(tag.group(3));
  }

  void checkNothingLost() throws IOException {
    assertThat(school.teacher.disk.recover().under("").values())
        .flatMap(
            bytes -> TAG.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).results().toList())
        .as("private messages on the instructor's disk")
        .noneMatch(Witness::isPrivate);
    MarkTable markTable = school.markTable();
    assertThat(markTable.rows()).hasSameSizeAs(school.students);
    assertThat(school.teacher.member.membersClient.people()).hasSameSizeAs(school.everyone());
    assertThat(school.teacher.member.lead.pins())
        .extracting(ClassPin::label)
        .containsExactlyInAnyOrderElementsOf(pins);
    assertThat(school.teacher.member.lead.rules().gathers()).isEqualTo(gathers);
    assertThat(shown).isNotEmpty().noneMatch(refused::contains);
    for (Desk desk : school.everyone()) {
      assertThat(desk.member.id()).as(desk.name).isEqualTo(ids.get(desk));
      assertThat(read(desk)).as(desk.name).doesNotHaveDuplicates();
      read(desk).stream()
          .map(Witness::tag)
          .collect(Collectors.groupingBy(tag -> tag.group(2)))
          .values()
          .forEach(
              own ->
                  assertThat(own.stream().map(tag -> Integer.valueOf(tag.group(4))))
                      .as("the order at %s", desk.name)
                      .isSorted());
      given
          .get(desk)
          .forEach(
              (question, all) -> {
                assertThat(recorded(markTable, desk, question))
                    .as("%s's %s", desk.name, question)
                    .isIn(lastOf(all))
                    .isEqualTo(desk.quiz.questionState(question).answer().map(Answer::text));
              });
    }
  }

  /**
   * The last answer, or an earlier one if the student crashed in the moment of giving the later.
   */
  private static List<Optional<String>> lastOf(List<Given> all) {
    List<Optional<String>> possible = new ArrayList<>(List.of(Optional.empty()));
    for (Given each : all) {
      if (each.sure()) {
        possible.clear();
      }
      possible.add(Optional.of(each.text()));
    }
    return possible;
  }

  private void overhear(Desk student, MatchResult tag) {
    boolean allowed =
        switch (tag.group(1)) {
          case "chat" -> isFor(student, tag);
          case "answer" -> tag.group(2).equals(student.name);
          default -> revealed.contains(tag.group(2));
        };
    assertThat(allowed).as("%s was sent %s", student.name, tag.group()).isTrue();
  }

  private boolean isFor(Desk desk, MatchResult tag) {
    boolean inRoom = desk == school.teacher || roomReaders.contains(desk.name);
    return List.of("all", desk.name).contains(tag.group(3))
        || tag.group(2).equals(desk.name)
        || (tag.group(3).equals(ROOM) && inRoom);
  }

  private Optional<String> recorded(MarkTable markTable, Desk student, String question) {
    return markTable.rows().stream()
        .filter(row -> row.student().id().equals(ids.get(student).toString()))
        .flatMap(row -> Stream.ofNullable(row.entries().get(question)))
        .map(entry -> entry.answer().text())
        .findAny();
  }

  private static MatchResult tag(String text) {
    return TAG.matcher(text).results().findFirst().orElseThrow();
  }

  private static List<String> read(Desk desk) {
    return desk.member.chat.posts().stream().map(ChatMessage::text).toList();
  }
}
