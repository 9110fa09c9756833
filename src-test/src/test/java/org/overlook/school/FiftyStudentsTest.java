package org.overlook.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.classroom.leading.MemberPosition;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.session.RosterEntry;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.school.SimulatedSchool.Member;

/** A full class on busy Wi-Fi. */
class FiftyStudentsTest {
  private final SimulatedSchool school = new SimulatedSchool(Link.WIFI, 50);
  private final List<Member> students = new ArrayList<>(school.joinAll(50));

  @Test
  void theyJoinLeaveChatAndStallAndAllReadTheSameChat() {
    Random dice = new Random(50);
    List<String> said = new ArrayList<>();
    List<Member> speakers = List.copyOf(students.subList(0, 30));
    for (int second = 0; second < 60; second++) {
      said.add("Message " + second);
      speakers
          .get(second % speakers.size())
          .chat
          .say(new OutgoingMessage(ChatAudience.EVERYONE, "Message " + second));
      SimulatedMachine unlucky = students.get(dice.nextInt(students.size())).machine;
      switch (second % 6) {
        case 0 -> unlucky.stallFor(Duration.ofSeconds(10));
        case 1 -> unlucky.resetConnections();
        case 2 -> unlucky.unplugFor(Duration.ofSeconds(4));
        case 3 -> students.add(school.join("Student 1"));
        default -> {}
      }
      school.run(1);
    }
    school.run(30);
    List<Member> leavers = students.subList(35, 45);
    leavers.forEach(leaver -> leaver.classClient.leave());
    leavers.clear();
    school.run(2);

    List<String> transcript = read(school.instructor);
    assertThat(transcript).containsExactlyInAnyOrderElementsOf(said);
    assertThat(students)
        .hasSize(50)
        .allSatisfy(
            student -> {
              assertThat(read(student)).isEqualTo(transcript);
              assertThat(student.membersClient.people())
                  .extracting(MemberInfo::name)
                  .hasSize(51)
                  .doesNotHaveDuplicates();
            });
    assertThat(school.host.roster(school.instructor.machine.nowNanos()))
        .extracting(RosterEntry::presence)
        .hasSize(50)
        .containsOnly(RosterEntry.Presence.FOLLOWING);
  }

  @Test
  void pastAHundredEveryoneStillLearnsWhoCameAndWent() {
    students.addAll(school.joinAll(70));
    List<Member> leavers = students.subList(0, 5);
    leavers.forEach(leaver -> leaver.classClient.leave());
    leavers.clear();

    school.run(3);

    assertThat(school.instructor.membersClient.people()).hasSize(116);
    assertThat(students)
        .allSatisfy(
            it ->
                assertThat(it.membersClient.people())
                    .containsExactlyInAnyOrderElementsOf(school.instructor.membersClient.people()));
  }

  @Test
  void whenAllExploreTheInstructorSeesEveryoneAndAStudentTheSixteenNearest() {
    school.instructor.lead.changeRules(rules -> rules.in(LeadRules.Mode.EXPLORE));
    for (int i = 0; i < students.size(); i++) {
      students.get(i).flyTo(100 * i, 0);
    }
    school.run(3);

    assertThat(school.instructor.lead.positions()).hasSize(50);
    assertThat(students.get(0).lead.positions())
        .extracting(MemberPosition::member)
        .containsExactlyElementsOf(students.subList(1, 17).stream().map(Member::id).toList());

    school.instructor.lead.changeRules(LeadRules::gathered);
    school.run(2);
    assertThat(school.instructor.lead.positions()).isEmpty();
  }

  private static List<String> read(Member member) {
    return member.chat.posts().stream().map(ChatMessage::text).toList();
  }
}
