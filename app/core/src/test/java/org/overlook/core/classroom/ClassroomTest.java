package org.overlook.core.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.storage.Home;
import org.overlook.core.world.flight.Flying;
import org.overlook.core.world.flight.Orbiting;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.session.Attendee;
import org.overlook.network.session.Peer;
import org.overlook.network.session.Status;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.geo.Vector3;

/** An instructor and students as a window uses them, over real sockets on loopback. */
class ClassroomTest {
  private static final View ORBIT = Orbiting.still(new Vector3(10, 20, 900), 45, -30, 4000);
  private static final View HOVER = Flying.level(new Vector3(-300, 0, 2000), 90, 0);
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));

  @Test
  void aLateStudentGetsTheTerrainLandsOnARestingViewAndFollowsAJump() throws IOException {
    try (Instructor instructor = open()) {
      instructor.show(ORBIT, false, System.nanoTime());
      try (Student student = Student.join(instructor.link(), " Ada ")) {
        SOON.until(() -> student.view(System.nanoTime()).equals(Optional.of(ORBIT)));
        assertThat(TerrainPack.pack(student.terrain().orElseThrow()))
            .isEqualTo(TerrainPack.pack(instructor.terrain()));
        SOON.until(
            instructor::roster,
            List.of(new Attendee(1, "Ada", Attendee.Presence.FOLLOWING))::equals);

        instructor.show(HOVER, true, System.nanoTime());

        assertThat(SOON.until(() -> student.view(System.nanoTime()).get(), it -> !it.equals(ORBIT)))
            .isEqualTo(HOVER);
        SOON.until(() -> student.traffic().statesReceived() == 2);
      }
      SOON.until(instructor::roster, List::isEmpty);
    }
  }

  @Test
  void aStudentIsReadyBeforeTheFirstViewAndNextTimeHasTheTerrainAlready(@TempDir Path folder)
      throws IOException {
    Home home = Home.of(Map.of("OVERLOOK_HOME", folder.toString()));
    List<Long> received = new ArrayList<>();
    for (int day = 0; day < 2; day++) {
      try (Instructor instructor = open();
          Student ada = Student.join(instructor.link(), "Ada", home)) {
        SOON.until(() -> ada.status() instanceof Status.Following);
        SOON.until(
            instructor::roster, List.of(new Attendee(1, "Ada", Attendee.Presence.READY))::equals);
        received.add(ada.traffic().bytesReceived());
      }
    }

    assertThat(received.get(0)).isGreaterThan(50_000);
    assertThat(received.get(1)).isLessThan(10_000);
  }

  @Test
  void twoClassesRunSideBySideAndEndApart() throws IOException {
    try (Instructor first = open();
        Instructor second = open();
        Student ada = Student.join(first.link(), "Ada");
        Student bo = Student.join(second.link(), "Bo")) {
      SOON.until(() -> ada.status() instanceof Status.Following);
      SOON.until(() -> bo.status() instanceof Status.Following);

      first.close();
      first.show(ORBIT, true, System.nanoTime());
      second.show(HOVER, true, System.nanoTime());

      SOON.until(() -> ada.status() instanceof Status.Ended);
      SOON.until(() -> bo.view(System.nanoTime()).equals(Optional.of(HOVER)));
      assertThat(ada.view(System.nanoTime())).isEmpty();
    }
  }

  @Test
  void bothSidesPublishSubscribeAndWithdraw() throws IOException {
    try (Instructor instructor = open()) {
      long minuteAgo = System.nanoTime() - 60_000_000_000L;
      instructor.objects().publish("board", new Text(), "x".repeat(16_384), minuteAgo);
      try (Student ada = Student.join(instructor.link(), "Ada")) {
        ada.objects().publish("note", new Text(), "Hello", System.nanoTime());
        Replica<String> board = ada.instructor().subscribe("board", new Text());
        Snapshot<String> seen = SOON.until(board::newest, Optional::isPresent).orElseThrow();
        assertThat(seen.state()).hasSize(16_384);
        assertThat(seen.timeNanos()).isCloseTo(minuteAgo, within(100_000_000L));
        Peer peer = SOON.until(instructor::students, all -> !all.isEmpty()).get(0);
        Replica<String> note = peer.objects().subscribe("note", new Text());
        SOON.until(() -> note.newest().map(Snapshot::state).equals(Optional.of("Hello")));

        instructor.objects().withdraw("board");
        ada.objects().withdraw("note");

        SOON.until(() -> board.newest().isEmpty() && note.newest().isEmpty());
        assertThatIllegalArgumentException()
            .isThrownBy(() -> ada.objects().publish("decree", new Decree(), "Mine", 0));
        assertThatIllegalArgumentException()
            .isThrownBy(() -> ada.objects().publish("note", new Text(), "x".repeat(4097), 0));
        assertThatIllegalArgumentException()
            .isThrownBy(() -> peer.objects().subscribe("decree", new Decree()));
      }
    }
  }

  private static final class Decree extends Text {
    @Override
    public boolean studentsMayMaster() {
      return false;
    }
  }

  private static class Text implements ObjectType<String> {
    @Override
    public String name() {
      return "text";
    }

    @Override
    public ByteBuffer encode(String state) {
      return UTF_8.encode(state);
    }

    @Override
    public Optional<String> decode(ByteBuffer payload) {
      return Optional.of(UTF_8.decode(payload).toString());
    }

    @Override
    public boolean atRest(String state) {
      return true;
    }

    @Override
    public boolean studentsMayMaster() {
      return true;
    }
  }

  private static Instructor open() throws IOException {
    return Instructor.open(
        BundledTerrain.JACKSBORO_FAULT.load(),
        Optional.of(InetAddress.getLoopbackAddress()),
        OptionalInt.empty());
  }
}
