package org.overlook.network.session;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.overlook.network.session.RosterEntry.Presence;
import org.overlook.network.session.SimulatedClass.Student;
import org.overlook.network.sim.Link;

class ReconnectingTest {
  private final SimulatedClass room = new SimulatedClass(Link.LAN, 100_000, 1);
  private final Student ada = room.join("Ada");

  @Test
  void droppedStudentComesBackAloneToTheSameSeatAndKeepsTheTerrain() {
    room.run(1);
    Student bo = room.join("Bo");
    room.run(1);
    long before = ada.machine().bytesReceived();

    ada.machine().resetConnections();
    room.run(0.02);
    assertThat(ada.status()).isEqualTo(new JoinStatus.Reconnecting());
    assertThat(room.roster()).contains(new RosterEntry(1, "Ada", Presence.AWAY));
    room.run(0.3);

    assertThat(ada.staleMillis()).isLessThan(40);
    assertThat(ada.client().reconnects()).isOne();
    assertThat(bo.client().reconnects()).isZero();
    assertThat(ada.machine().bytesReceived() - before).isLessThan(2000);
    assertThat(room.roster())
        .containsExactly(
            new RosterEntry(1, "Ada", Presence.FOLLOWING),
            new RosterEntry(2, "Bo", Presence.FOLLOWING));
  }

  @Test
  void aConnectionThatDiesInSilenceIsNoticedAndReplaced() {
    room.run(1);

    ada.machine().unplugFor(ofSeconds(2));
    room.run(4.9);
    assertThat(ada.staleMillis()).isGreaterThan(4800);
    room.run(0.5);

    assertThat(ada.staleMillis()).isLessThan(40);
    assertThat(room.roster()).containsExactly(new RosterEntry(1, "Ada", Presence.FOLLOWING));
  }

  @Test
  void theTerrainShowsProgressAndCarriesOnAfterABreak() {
    SimulatedClass school = new SimulatedClass(Link.REMOTE, 8_000_000, 1);
    Student student = school.join("Bo");
    school.run(4);
    double fraction = ((JoinStatus.Loading) student.status()).fraction();
    assertThat(fraction).isBetween(0.3, 0.8);
    assertThat(school.roster().get(0).presence()).isEqualTo(Presence.LOADING);
    assertThat(school.roster().get(0).loaded()).isBetween(fraction - 0.15, fraction);

    student.machine().resetConnections();
    school.run(8);

    assertThat(student.client().terrain().orElseThrow()).isEqualTo(school.terrain);
    assertThat(student.machine().bytesReceived()).isLessThan(8_400_000);
  }

  @Test
  void damagedTerrainIsNeverUsed() {
    room.terrain[70_000]++;

    room.run(1);

    assertThat(ada.client().terrain()).isEmpty();
    assertThat(failure(ada)).contains("damaged");
  }

  @Test
  void aRestartedHostIsFollowedThoughItsSequencesStartAgain() {
    room.run(60);

    room.startHost(room.terrain);
    room.run(0.5);

    assertThat(ada.staleMillis()).isLessThan(40);
  }

  @Test
  void aHostThatComesBackWithOtherTerrainIsNotFollowedOverTheOld() {
    room.run(1);

    room.startHost(new byte[10]);
    room.run(1);

    assertThat(failure(ada)).contains("another terrain");
  }

  @Test
  void afterTenMinutesBothSidesGiveUp() {
    room.run(1);

    ada.machine().unplugFor(ofHours(1));
    room.run(595);
    assertThat(ada.status()).isEqualTo(new JoinStatus.Reconnecting());
    assertThat(room.roster()).containsExactly(new RosterEntry(1, "Ada", Presence.AWAY));
    room.run(25);

    assertThat(failure(ada)).contains("ten minutes");
    assertThat(room.roster()).isEmpty();
  }

  @Test
  void aLaptopThatSleepsForAnHourComesBack() {
    room.run(1);

    ada.machine().stallFor(ofHours(1));
    room.run(3601);

    assertThat(ada.staleMillis()).isLessThan(40);
  }

  @Test
  void everyoneConvergesAfterRandomTrouble() {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      SimulatedClass school = new SimulatedClass(Link.values()[seed % 3], 1_000_000, seed);
      List<Student> students = IntStream.range(0, 5).mapToObj(i -> school.join("S" + i)).toList();
      school.run(0.6);
      for (int i = 0; i < 20; i++) {
        int victim = random.nextInt(6);
        var machine = victim == 5 ? school.machine : students.get(victim).machine();
        switch (random.nextInt(3)) {
          case 0 -> machine.resetConnections();
          case 1 -> machine.stallFor(ofSeconds(random.nextInt(40)));
          default -> machine.unplugFor(ofSeconds(random.nextInt(40)));
        }
        school.run(3 * random.nextDouble());
      }
      school.rest();
      school.run(70);

      assertThat(students).as("seed %d", seed).allMatch(student -> student.shown() == -1);
      assertThat(school.roster())
          .as("seed %d", seed)
          .hasSize(5)
          .allMatch(each -> each.presence() == Presence.FOLLOWING);
    }
  }

  private static String failure(Student student) {
    return ((JoinStatus.Failed) student.status()).message();
  }
}
