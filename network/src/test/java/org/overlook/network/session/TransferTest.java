package org.overlook.network.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.network.session.SimulatedClass.Student;
import org.overlook.network.sim.Link;

/** The terrain on its way to many students, through the instructor's one uplink. */
class TransferTest {
  private static final int TERRAIN_BYTES = 4_000_000;

  /**
   * Unpaced, thirty windows of 256 KiB would be a queue of three seconds at 20 Mbit/s. The bounds
   * are two frames as a rule, and at worst the 150 ms for which even an orbit is predicted.
   */
  @ParameterizedTest
  @CsvSource({
    "LAN, 20, 30, 0",
    "LAN, 5, 30, 0",
    "LAN, 5, 1, 0",
    "WIFI, 20, 30, 0",
    "WIFI, 20, 30, 0.5",
    "WIFI, 5, 1, 0",
    "WIFI, 20, 1, 0",
    "REMOTE, 20, 30, 0"
  })
  void thoseWhoFetchDoNotDisturbOneWhoFollows(
      Link link, int megabits, int count, double secondsApart) {
    SimulatedClass room = new SimulatedClass(link, TERRAIN_BYTES, 1);
    room.machine.limitUplink(megabits * 1e6);
    Student ada = room.join("Ada");
    room.run(15);
    List<Double> alone = new ArrayList<>();
    watch(room, ada, 20, alone);

    long startNanos = room.simulation.nowNanos();
    List<Double> meanwhile = new ArrayList<>();
    List<Student> late = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      late.add(room.join("S" + i));
      watch(room, ada, secondsApart, meanwhile);
    }
    double leastSeconds = count * 8.0 * TERRAIN_BYTES / (megabits * 1e6);
    while (!late.stream().allMatch(it -> it.status() instanceof JoinStatus.Following)) {
      watch(room, ada, 0.5, meanwhile);
      assertThat((room.simulation.nowNanos() - startNanos) / 1e9)
          .isLessThan(1.2 * leastSeconds + 2);
    }
    System.out.printf(
        "%s at %d Mbit/s, %d students %.1f s apart: median %.0f to %.0f ms, p99 %.0f to %.0f ms; %.1f s of %.1f%n",
        link,
        megabits,
        count,
        secondsApart,
        percentile(alone, 50),
        percentile(meanwhile, 50),
        percentile(alone, 99),
        percentile(meanwhile, 99),
        (room.simulation.nowNanos() - startNanos) / 1e9,
        leastSeconds);

    assertThat(percentile(meanwhile, 50)).isLessThan(percentile(alone, 50) + 67);
    assertThat(percentile(meanwhile, 99)).isLessThan(percentile(alone, 99) + 150);
    assertThat(ada.client().reconnects()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"LAN, 1", "WIFI, 1", "WIFI, 2", "WIFI, 5", "REMOTE, 1"})
  void aFewAreNotHeldBackByJitter(Link link, int count) {
    SimulatedClass room = new SimulatedClass(link, TERRAIN_BYTES, 1);
    room.machine.limitUplink(20e6);
    List<Student> students = IntStream.range(0, count).mapToObj(i -> room.join("S" + i)).toList();

    // Twice what the uplink alone would take, and time to join and for the window to open.
    room.run(2 * count * 8.0 * TERRAIN_BYTES / 20e6 + 3);

    assertThat(students).allMatch(it -> it.status() instanceof JoinStatus.Following);
  }

  @Test
  void oneWhoStallsWhileFetchingHoldsNobodyUp() {
    SimulatedClass room = new SimulatedClass(Link.LAN, TERRAIN_BYTES, 1);
    room.machine.limitUplink(20e6);
    Student ada = room.join("Ada");
    Student bo = room.join("Bo");
    room.run(0.5);

    ada.machine().stallFor(ofSeconds(10));
    room.run(3);

    assertThat(bo.status()).isInstanceOf(JoinStatus.Following.class);
    room.run(10);
    assertThat(ada.client().terrain().orElseThrow()).isEqualTo(room.terrain);
  }

  private static void watch(
      SimulatedClass room, Student student, double seconds, List<Double> stale) {
    for (int i = 0; i < seconds * 100; i++) {
      room.run(0.01);
      stale.add(student.staleMillis());
    }
  }

  private static double percentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get((values.size() - 1) * percent / 100);
  }

  @ParameterizedTest
  @CsvSource({
    // Bytes kept, whether one of them is wrong, and the bytes that must cross the network.
    "4000000, false, 0",
    "3000000, false, 1000000",
    "4000000, true, 4000000",
    "3000000, true, 5000000"
  })
  void onlyWhatTheCacheLacksOrHasWrongIsFetched(int kept, boolean damaged, int fetched) {
    SimulatedClass room = new SimulatedClass(Link.LAN, TERRAIN_BYTES, 1);
    Drawer drawer = new Drawer(Arrays.copyOf(room.terrain, kept));
    drawer.held[1234] ^= (byte) (damaged ? 1 : 0);
    Student ada = room.join("Ada");
    ada.client().keepIn(drawer);

    room.run(3);

    assertThat(ada.client().terrain().orElseThrow()).isEqualTo(room.terrain);
    assertThat(ada.machine().bytesReceived() - fetched).isBetween(0L, 20_000L);
    assertThat(drawer.held).isEqualTo(room.terrain);
  }

  private static final class Drawer implements BlobCache {
    private byte[] held;

    Drawer(byte[] held) {
      this.held = held;
    }

    @Override
    public void recall(String sha256, byte[] into, IntConsumer recalled) {
      System.arraycopy(held, 0, into, 0, held.length);
      recalled.accept(held.length);
    }

    @Override
    public void keep(String sha256, byte[] bytes, int from, int to) {
      held = Arrays.copyOf(held, to);
      System.arraycopy(bytes, from, held, from, to - from);
    }
  }
}
