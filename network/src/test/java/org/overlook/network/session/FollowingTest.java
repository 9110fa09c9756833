package org.overlook.network.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.overlook.network.session.RosterEntry.Presence;
import org.overlook.network.session.SimulatedClass.Student;
import org.overlook.network.sim.Link;

class FollowingTest {
  /** One frame, and the way across a LAN. */
  private static final double FRESH_MILLIS = 40;

  private final SimulatedClass room = new SimulatedClass(Link.LAN, 100_000, 1);

  @ParameterizedTest
  @EnumSource
  void thirtyStudentsGetTheTerrainAndShareTheClock(Link link) {
    SimulatedClass school = new SimulatedClass(link, 300_001, 2);
    List<Student> students = IntStream.range(0, 30).mapToObj(i -> school.join("S" + i)).toList();

    school.run(22);

    assertThat(school.roster()).hasSize(30).allMatch(it -> it.presence() == Presence.FOLLOWING);
    for (Student student : students) {
      assertThat(student.client().terrain().orElseThrow()).isEqualTo(school.terrain);
      assertThat(student.staleMillis()).isLessThan(250);
      assertThat(student.clockErrorMillis()).isCloseTo(0, within(10.0));
      assertThat(student.client().reconnects()).isZero();
    }
  }

  @Test
  void lateStudentLandsAtThePresent() {
    room.run(60);
    Student late = room.join("Ada");

    room.run(0.5);

    assertThat(late.staleMillis()).isLessThan(FRESH_MILLIS);
    assertThat(late.client().statesReceived()).isLessThanOrEqualTo(15);
  }

  @Test
  void atRestALateStudentGetsOneStateAndThenOnlyHeartbeats() {
    room.rest();
    room.run(60);
    Student late = room.join("Ada");
    room.run(1);
    long before = late.machine().bytesReceived();

    room.run(100);

    assertThat(late.shown()).isEqualTo(-1);
    assertThat(late.client().statesReceived()).isOne();
    assertThat(late.machine().bytesReceived() - before).isLessThanOrEqualTo(100 * 25);
    assertThat(room.roster()).containsExactly(new RosterEntry(1, "Ada", Presence.FOLLOWING));
  }

  @Test
  void stalledStudentDelaysNobodyQueuesNothingAndWakesInThePresent() {
    Student stalled = room.join("Ada");
    room.run(1);
    Student other = room.join("Bo");
    room.run(1);
    long statesBefore = stalled.client().statesReceived();

    stalled.machine().stallFor(ofSeconds(10));
    for (int i = 0; i < 99; i++) {
      room.run(0.1);
      assertThat(other.staleMillis()).isLessThan(FRESH_MILLIS);
    }
    assertThat(room.roster())
        .extracting(RosterEntry::presence)
        .containsExactly(Presence.LAGGING, Presence.FOLLOWING);
    room.run(0.11);

    assertThat(stalled.staleMillis()).isLessThan(FRESH_MILLIS);
    assertThat(stalled.client().statesReceived() - statesBefore)
        .as("of the 300 made: 200 ms, less up to 100 not yet acknowledged, and the present one")
        .isBetween(4L, 10L);
    room.run(10);
    assertThat(stalled.client().reconnects()).isZero();
    assertThat(stalled.clockErrorMillis()).isCloseTo(0, within(2.0));
  }

  @Test
  void aStopMadeDuringAStallIsNotLost() {
    Student student = room.join("Ada");
    room.run(1);
    student.machine().stallFor(ofSeconds(10));
    room.run(5);

    room.rest();
    room.run(5.1);

    assertThat(student.shown()).isEqualTo(-1);
  }

  @Test
  void theWindowLetsNearlyEveryStateAcrossALongLink() {
    SimulatedClass school = new SimulatedClass(Link.REMOTE, 1000, 3);
    Student student = school.join("Ada");
    school.run(5);
    long before = student.client().statesReceived();

    school.run(100);

    assertThat(student.client().statesReceived() - before).isBetween(2850L, 3003L);
    assertThat(((JoinStatus.Following) student.status()).roundTripMillis()).isBetween(100.0, 200.0);
  }

  @Test
  void everyoneIsToldWhenTheClassEnds() {
    Student awake = room.join("Ada");
    Student stalled = room.join("Bo");
    room.run(1);
    stalled.machine().stallFor(ofSeconds(10));

    room.host.end();
    room.run(11);

    assertThat(List.of(awake.status(), stalled.status())).containsOnly(new JoinStatus.Ended());
  }

  @Test
  void aStudentWhoLeavesGoesFromTheRoster() {
    Student leaver = room.join("Ada");
    room.join("Bo");
    room.run(1);

    leaver.client().leave();
    room.run(0.1);

    assertThat(room.roster()).extracting(RosterEntry::name).containsExactly("Bo");
  }

  @Test
  void aSeedAlwaysGivesTheSameRun() {
    assertThat(staleAfterARun(7)).isEqualTo(staleAfterARun(7)).isNotEqualTo(staleAfterARun(8));
  }

  private static double staleAfterARun(long seed) {
    SimulatedClass school = new SimulatedClass(Link.WIFI, 1000, seed);
    Student student = school.join("Ada");
    school.run(8);
    return student.staleMillis() + student.clockErrorMillis();
  }
}
