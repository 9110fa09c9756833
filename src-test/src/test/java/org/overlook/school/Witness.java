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
import org.overlook.school.CrashingSchool.Computer;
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
  private final Map<Computer, Integer> ids = new HashMap<>();
  private final Map<Computer, Set<String>> unanswered = new HashMap<>();
  private final Set<String> shown = new HashSet<>();
  private final Set<String> written = new HashSet<>();

  /** Messages that their writer's program has forgotten in a restart, and that the host's has. */
  private final Set<String> writerForgot = new HashSet<>();

  private final Set<String> hostForgot = new HashSet<>();
  private final Set<String> refused = new HashSet<>();
  private final Set<String> closed = new HashSet<>();
  private final Set<String> pins = new HashSet<>();
  private final Map<Computer, Map<String, List<Given>>> given = new HashMap<>();
  private int gathers;

  Witness(CrashingSchool school) {
    this.school = school;
    for (Computer computer : school.everyone()) {
      unanswered.put(computer, new HashSet<>());
      given.put(computer, new HashMap<>());
    }
    school.students.forEach(
        computer ->
            computer.machine.tap(
                (message, sent) -> {
                  if (!sent && message instanceof Message.Letter letter) {
                    TAG.matcher(StandardCharsets.ISO_8859_1.decode(letter.body().duplicate()))
                        .results()
                        .forEach(tag -> overhear(computer, tag));
                  }
                }));
  }

  void takeRoll() {
    school
        .everyone()
        .forEach(
            computer -> ids.put(computer, computer.member.membersClient.me().orElseThrow().id()));
  }

  void wrote(Computer computer, String text) {
    unanswered.get(computer).add(text);
    written.add(text);
  }

  void answered(Computer computer, Answer answer) {
    given
        .get(computer)
        .computeIfAbsent(answer.question(), id -> new ArrayList<>())
        .add(new Given(answer.text(), school.simulation.nowNanos(), true));
  }

  /** Whatever any screen has shown is acknowledged, and may never be lost. */
  void look(Computer computer) {
    List<String> read = read(computer);
    shown.addAll(read);
    read.forEach(unanswered.get(computer)::remove);
    for (ChatClient.Refused back : computer.member.chat.takeRefused()) {
      assertThat(back.why()).isIn(ChatError.GONE, ChatError.NOT_IN_ROOM, ChatError.TOO_FAST);
      refused.add(back.draft().text());
      unanswered.get(computer).remove(back.draft().text());
    }
    computer.member.lead.pins().forEach(pin -> pins.add(pin.label()));
    gathers = Math.max(gathers, computer.member.lead.rules().gathers());
    CrashingSchool.QUESTIONS.stream()
        .filter(id -> computer.quiz.questionState(id).closed())
        .forEach(closed::add);
  }

  void crashed(Computer computer) throws IOException {
    long sinceNanos = school.simulation.nowNanos() - SAVING_NANOS;
    given
        .get(computer)
        .values()
        .forEach(
            all ->
                all.replaceAll(
                    it -> new Given(it.text(), it.nanos(), it.sure() && it.nanos() < sinceNanos)));
    MarkTable markTable = school.markTable();
    for (Computer student : school.students) {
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
  void restarted(Computer computer) {
    unanswered.get(computer).clear();
    written.stream()
        .filter(text -> tag(text).group(2).equals(computer.name))
        .forEach(writerForgot::add);
    if (computer == school.teacher) {
      hostForgot.addAll(written);
    }
  }

  void checkConverged(View view) {
    Member teacher = school.teacher.member;
    for (Computer computer : school.students) {
      assertThat(computer.member.classClient.status())
          .as(computer.name)
          .isInstanceOf(JoinStatus.Following.class);
      assertThat(computer.view.newest().map(Replica.Snapshot::state))
          .as(computer.name)
          .contains(view);
      assertThat(computer.member.membersClient.people())
          .as(computer.name)
          .containsExactlyInAnyOrderElementsOf(teacher.membersClient.people());
      assertThat(computer.member.lead.rules()).as(computer.name).isEqualTo(teacher.lead.rules());
      assertThat(computer.member.lead.pins()).as(computer.name).isEqualTo(teacher.lead.pins());
      for (String question : CrashingSchool.QUESTIONS) {
        QuestionState questionState = computer.quiz.questionState(question);
        assertThat(questionState.kept())
            .as("%s's %s", computer.name, question)
            .isEqualTo(questionState.answer().isPresent());
        assertThat(questionState.reveal().isPresent())
            .as("%s's reveal of %s", computer.name, question)
            .isEqualTo(closed.contains(question));
      }
    }
    for (Computer computer : school.everyone()) {
      assertThat(unanswered.get(computer)).as("what %s wrote", computer.name).isEmpty();
      // A room's messages do not wait for a member whose seat has lapsed.
      assertThat(read(computer))
          .as("what %s reads", computer.name)
          .containsAll(
              shown.stream()
                  .filter(text -> !mayBeLost(text))
                  .filter(
                      text ->
                          isFor(computer, tag(text))
                              && (computer == school.teacher || !tag(text).group(3).equals(ROOM)))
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
    for (Computer computer : school.everyone()) {
      assertThat(computer.member.id()).as(computer.name).isEqualTo(ids.get(computer));
      assertThat(read(computer)).as(computer.name).doesNotHaveDuplicates();
      read(computer).stream()
          .map(Witness::tag)
          .collect(Collectors.groupingBy(tag -> tag.group(2)))
          .values()
          .forEach(
              own ->
                  assertThat(own.stream().map(tag -> Integer.valueOf(tag.group(4))))
                      .as("the order at %s", computer.name)
                      .isSorted());
      given
          .get(computer)
          .forEach(
              (question, all) -> {
                assertThat(recorded(markTable, computer, question))
                    .as("%s's %s", computer.name, question)
                    .isIn(lastOf(all))
                    .isEqualTo(computer.quiz.questionState(question).answer().map(Answer::text));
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

  private void overhear(Computer student, MatchResult tag) {
    boolean allowed =
        switch (tag.group(1)) {
          case "chat" -> isFor(student, tag);
          case "answer" -> tag.group(2).equals(student.name);
          default -> revealed.contains(tag.group(2));
        };
    assertThat(allowed).as("%s was sent %s", student.name, tag.group()).isTrue();
  }

  private boolean isFor(Computer computer, MatchResult tag) {
    boolean inRoom = computer == school.teacher || roomReaders.contains(computer.name);
    return List.of("all", computer.name).contains(tag.group(3))
        || tag.group(2).equals(computer.name)
        || (tag.group(3).equals(ROOM) && inRoom);
  }

  private Optional<String> recorded(MarkTable markTable, Computer student, String question) {
    return markTable.rows().stream()
        .filter(row -> row.student().id().equals(ids.get(student).toString()))
        .flatMap(row -> Stream.ofNullable(row.entries().get(question)))
        .map(entry -> entry.answer().text())
        .findAny();
  }

  private static MatchResult tag(String text) {
    return TAG.matcher(text).results().findFirst().orElseThrow();
  }

  private static List<String> read(Computer computer) {
    return computer.member.chat.posts().stream().map(ChatMessage::text).toList();
  }
}
