package org.overlook.network.session;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.SimulatedClass.Student;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.State;

/** Trees of honest stations, which may still die, freeze or be out of each other's reach. */
class TreeTest {
  private static SimulatedClass tree(int fanOut, Link link, long seed) {
    return new SimulatedClass(link, 1000, seed).fanOut(fanOut);
  }

  @ParameterizedTest
  @CsvSource({"1, 26", "2, 4", "5, 2"})
  void twentySevenStationsFormThePapersTreesAndNobodyServesMore(int fanOut, int depth) {
    SimulatedClass room = tree(fanOut, Link.LAN, 1);
    room.rest();
    List<Student> students = IntStream.range(0, 26).mapToObj(i -> room.join("S" + i)).toList();
    room.run(30);
    int[] sent = new int[27];
    for (int i = 0; i < 27; i++) {
      countStates(i == 26 ? room.machine : students.get(i).machine(), sent, i);
    }

    room.move();
    room.run(1);

    assertThat(students.stream().mapToInt(Student::depth).max()).hasValue(depth);
    assertThat(sent[26]).isCloseTo(30 * fanOut, within(fanOut));
    assertThat(IntStream.of(sent).max().orElseThrow()).isLessThanOrEqualTo(31 * fanOut);
    for (Student student : students) {
      assertThat(student.staleMillis()).isLessThan(40 + 2 * student.depth());
      assertThat(student.clockErrorMillis()).isCloseTo(0, within(2.0));
    }
  }

  @Test
  void onAStarNobodyListens() {
    SimulatedClass room = new SimulatedClass(Link.LAN, 1000, 1);

    List<Student> students = room.joinInTurn(3);

    assertThat(students)
        .noneMatch(student -> room.simulatedPeerRoutes.isListening(student.machine()));
  }

  @ParameterizedTest
  @CsvSource({"LAN, kill", "LAN, freeze", "LAN, unplug", "WIFI, kill", "WIFI, freeze"})
  void aLostRelaysSubtreeFollowsAgainWithinASecondAndStaysTogether(Link link, String how) {
    SimulatedClass room = tree(1, link, 1);
    List<Student> chain = room.joinInTurn(3);
    room.run(5.3);
    assertThat(chain).extracting(Student::depth).containsExactly(1, 2, 3);
    SimulatedMachine relay = chain.get(0).machine();

    switch (how) {
      case "kill" -> relay.kill();
      case "freeze" -> relay.stallFor(ofHours(1));
      default -> relay.unplugFor(ofHours(1));
    }

    assertThat(room.stalestOver(3, chain.subList(1, 3))).isLessThan(1000);
    assertThat(chain.subList(1, 3)).extracting(Student::depth).containsExactly(1, 2);
    assertThat(chain.get(2).client().treeStatus().parentsLeft()).isZero();
  }

  @Test
  void theOrphansOfAFrozenRelayTakeItsPlaceAndItWakesToANewOne() {
    SimulatedClass room = tree(1, Link.LAN, 1);
    List<Student> chain = room.joinInTurn(4);
    room.run(4);

    chain.get(1).machine().stallFor(ofSeconds(4));
    room.run(3);
    assertThat(chain.subList(2, 4)).extracting(Student::depth).containsExactly(2, 3);
    room.run(3);

    assertThat(chain).extracting(Student::depth).containsExactly(1, 4, 2, 3);
    assertThat(room.stalestOver(1, chain)).isLessThan(50);
  }

  @Test
  void aTreeAtRestIsNotTakenForADeadOne() {
    SimulatedClass room = tree(2, Link.WIFI, 1);
    room.rest();
    List<Student> students = room.joinInTurn(6);

    room.run(600);

    assertThat(students).extracting(Student::depth).containsExactly(1, 1, 2, 2, 2, 2);
    assertThat(students).allMatch(it -> it.client().treeStatus().parentsLeft() == 0);
    assertThat(students).allMatch(it -> it.client().statesReceived() == 1);
  }

  @Test
  void stationsThatCannotReachEachOtherStayOnTheStarAndMissNothing() {
    SimulatedClass room = tree(1, Link.LAN, 1);
    List<Student> students = IntStream.range(0, 4).mapToObj(i -> room.join("S" + i)).toList();
    students.forEach(student -> room.simulatedPeerRoutes.isolate(student.machine()));
    room.run(1);

    assertThat(room.stalestOver(40, students)).isLessThan(45);
    assertThat(students).allMatch(student -> student.client().treeStatus().greatestDepth() == 1);
  }

  @Test
  void oneStationOutOfReachDoesNotKeepTheOthersOnTheStar() {
    SimulatedClass room = tree(1, Link.LAN, 1);
    room.rest();
    Student apart = room.joinInTurn(1).get(0);
    room.simulatedPeerRoutes.isolate(apart.machine());
    List<Student> others = room.joinInTurn(3);

    room.run(300);

    assertThat(apart.depth()).isOne();
    assertThat(others).extracting(Student::depth).containsExactlyInAnyOrder(1, 2, 3);
  }

  @Test
  void aLargeObjectCrossesRelaysThatDoNotWantItAndGoesWhenWithdrawn() {
    SimulatedClass room = tree(1, Link.LAN, 1);
    List<Student> chain = room.joinInTurn(3);
    room.run(3);
    byte[] field = new byte[16_384];
    new Random(1).nextBytes(field);
    room.catalogue.add("field", new Bytes()).set(ByteBuffer.wrap(field), false, 0);
    room.run(2);

    Replica<ByteBuffer> copy = chain.get(2).replicas().subscribe("field", new Bytes());
    room.run(0.1);
    assertThat(copy.newest().orElseThrow().state()).isEqualTo(ByteBuffer.wrap(field));
    room.catalogue.withdraw("field");
    room.run(2);

    assertThat(copy.newest()).isEmpty();
    assertThat(chain).extracting(Student::depth).containsExactly(1, 2, 3);
    assertThat(chain).allMatch(it -> it.client().treeStatus().parentsLeft() == 0);
  }

  @Test
  void everyoneConvergesAndTheTreeGrowsBackAfterRandomTrouble() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      SimulatedClass room = tree(2, Link.values()[seed % 2], seed);
      List<Student> students = IntStream.range(0, 7).mapToObj(i -> room.join("S" + i)).toList();
      room.run(4);
      for (int i = 0; i < 10; i++) {
        int victim = random.nextInt(8);
        SimulatedMachine machine = victim == 7 ? room.machine : students.get(victim).machine();
        switch (random.nextInt(3)) {
          case 0 -> machine.resetConnections();
          case 1 -> machine.stallFor(ofSeconds(random.nextInt(10)));
          default -> machine.unplugFor(ofSeconds(random.nextInt(10)));
        }
        room.run(3 * random.nextDouble());
      }
      room.rest();
      room.run(120);

      assertThat(students).as("seed %d", seed).allMatch(student -> student.shown() == -1);
      assertThat(students)
          .as("seed %d", seed)
          .filteredOn(it -> it.depth() == 1)
          .hasSizeBetween(1, 2);
      assertThat(room.notices).as("seed %d", seed).isEmpty();
    }
  }

  private static void countStates(SimulatedMachine machine, int[] counts, int index) {
    machine.tap(
        (message, sent) ->
            counts[index] +=
                sent && (message instanceof State || message instanceof Relayed) ? 1 : 0);
  }

  private static final class Bytes implements ObjectType<ByteBuffer> {
    @Override
    public String name() {
      return "bytes";
    }

    @Override
    public ByteBuffer encode(ByteBuffer state) {
      return state.duplicate();
    }

    @Override
    public Optional<ByteBuffer> decode(ByteBuffer payload) {
      return Optional.of(payload);
    }

    @Override
    public boolean atRest(ByteBuffer state) {
      return true;
    }
  }
}
