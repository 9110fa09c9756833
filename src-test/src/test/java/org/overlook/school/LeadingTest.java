package org.overlook.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.overlook.core.classroom.leading.ClassPin;
import org.overlook.core.classroom.leading.FollowChoice;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.network.session.Blob;
import org.overlook.network.session.HandoutDownloads;
import org.overlook.network.sim.Link;
import org.overlook.school.SimulatedSchool.Member;
import org.overlook.terrain.geo.MapPoint;

/** The host holds every member to the instructor's rules. */
class LeadingTest {
  private final SimulatedSchool school = new SimulatedSchool(Link.WIFI, 5);
  private final Member instructor = school.instructor;
  private final List<Member> students = school.joinAll(3);
  private final Member ada = students.get(0);
  private final Member ben = students.get(1);

  @Test
  void aStudentsOrdersPinsAndPointerChangeNothing() {
    ada.lead.changeRules(
        rules -> rules.in(LeadRules.Mode.EXPLORE).withEyesUp(true).ledBy(ada.id()));
    ada.lead.pin(new MapPoint(1, 2), "mine");
    ada.lead.point(Optional.of(new MapPoint(1, 2)));
    ada.lead.setHand(ben.id(), true);
    ada.flyTo(0, 0);
    school.run(2);

    assertThat(ben.lead.rules()).isEqualTo(LeadRules.AT_FIRST);
    assertThat(ben.lead.pins()).isEmpty();
    assertThat(ben.lead.pointer()).isEmpty();
    assertThat(instructor.lead.hands()).isEmpty();
    assertThat(instructor.lead.positions()).isEmpty();
  }

  @Test
  void aStudentWithTheLeadMayPointUntilItIsTakenBack() {
    instructor.lead.changeRules(rules -> rules.ledBy(ada.id()));
    school.run(1);
    ada.lead.pin(new MapPoint(10, 20), "Dome\u202e\nhere");
    ada.lead.point(Optional.of(new MapPoint(3, 4)));
    school.run(2);
    assertThat(ben.lead.pins()).extracting(ClassPin::label).containsExactly("Dome here");
    assertThat(ben.lead.pointer()).contains(new MapPoint(3, 4));

    instructor.lead.changeRules(rules -> rules.ledBy(0));
    school.run(4);
    assertThat(ben.lead.pointer()).isEmpty();
  }

  @Test
  void theLeadComesBackWhenItsHolderLeaves() {
    instructor.lead.changeRules(rules -> rules.ledBy(ada.id()));
    school.run(1);
    assertThat(ben.lead.rules().leader()).isEqualTo(ada.id());

    ada.classClient.leave();
    school.run(1);
    assertThat(ben.lead.rules().leader()).isZero();
  }

  @Test
  void onlyTheStudentWhoIsWatchedIsToldOfIt() {
    instructor.lead.changeRules(rules -> rules.watching(ada.id()));
    school.run(1);

    assertThat(ada.lead.rules().watched()).isEqualTo(ada.id());
    assertThat(ben.lead.rules().watched()).isZero();
  }

  @Test
  void handsQueueInTheOrderRaisedAndOnlyTheInstructorSeesThemAll() {
    ben.lead.setHand(ben.id(), true);
    school.run(1);
    ada.lead.setHand(ada.id(), true);
    school.run(1);
    assertThat(instructor.lead.hands()).containsExactly(ben.id(), ada.id());
    assertThat(ada.lead.hands()).containsExactly(ada.id());

    instructor.lead.setHand(ben.id(), false);
    school.run(1);
    assertThat(ben.lead.hands()).isEmpty();
  }

  @Test
  void gatheringBringsBackOneWhoLeftOnTheirOwn() {
    FollowChoice followChoice = new FollowChoice();
    followChoice.choose(true);
    followChoice.applyRules(ada.lead.rules(), ada.id());
    assertThat(followChoice.isFree()).as("before leaving is allowed").isFalse();

    instructor.lead.changeRules(rules -> rules.lettingLeave(true));
    school.run(1);
    followChoice.choose(true);
    followChoice.applyRules(ada.lead.rules(), ada.id());
    assertThat(followChoice.isFree()).isTrue();

    instructor.lead.changeRules(LeadRules::gathered);
    school.run(1);
    followChoice.applyRules(ada.lead.rules(), ada.id());
    assertThat(followChoice.isFree()).isFalse();
  }

  @Test
  void aLateStudentGetsTheRulesAndThePins() {
    instructor.lead.changeRules(rules -> rules.in(LeadRules.Mode.LOOK_AROUND));
    instructor.lead.pin(new MapPoint(5, 6), "Crater");
    Member late = school.join("Late");
    school.run(3);

    assertThat(late.lead.rules().mode()).isEqualTo(LeadRules.Mode.LOOK_AROUND);
    assertThat(late.lead.pins()).containsExactly(new ClassPin(1, 5, 6, "Crater"));
  }

  @Test
  void handoutsComeWholeAcrossABreakAndOneThatIsWithdrawnIsForgotten() {
    byte[] lesson = new byte[3_000_000];
    new Random(1).nextBytes(lesson);
    Blob first = new Blob(lesson);
    Blob second = new Blob(new byte[] {1, 2, 3});
    school.host.offer(List.of(first, second));
    HandoutDownloads handoutDownloads = ada.classClient.handoutDownloads();
    handoutDownloads.want(List.of(first.ticket(), second.ticket()));
    school.run(0.8);
    assertThat(handoutDownloads.share()).isStrictlyBetween(0.0, 1.0);

    ada.machine.resetConnections();
    school.run(30);
    assertThat(handoutDownloads.get(first.ticket()).orElseThrow()).isEqualTo(lesson);

    handoutDownloads.want(List.of(second.ticket()));
    assertThat(handoutDownloads.get(first.ticket())).isEmpty();
    assertThat(handoutDownloads.get(second.ticket()).orElseThrow()).containsExactly(1, 2, 3);
  }
}
