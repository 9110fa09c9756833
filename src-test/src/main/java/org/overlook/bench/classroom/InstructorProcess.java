package org.overlook.bench.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.overlook.bench.voice.TestSpeaker;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.session.NatsServers;
import org.overlook.network.session.RosterEntry;
import org.overlook.terrain.grid.Terrain;

/**
 * The instructor's process: it flies {@code wander}, prints the link, and answers each {@link
 * Order} on standard input with a {@link Meter} in JSON. Its argument, if it has one, is a NATS
 * server.
 */
public final class InstructorProcess {
  /** What the benchmark asks of the instructor. */
  enum Order {
    READ,
    TALK,
    HUSH,
    EXPLORE,
    /** As {@link #READ}, and the answer also holds the flight so far. */
    TRACK
  }

  /** Totals since the start. The time is {@link System#nanoTime}, which processes share. */
  record Meter(
      long timeNanos,
      long cpuNanos,
      long bytesSent,
      long peakHeapBytes,
      int seated,
      int following,
      List<RecordedTrack.Fix> flight) {}

  private final InstructorStation instructor;
  private final Pilot pilot;
  private final TestFlight flight;
  private final LeadClient lead;
  private final TestSpeaker testSpeaker;
  private final RecordedTrack track = new RecordedTrack();
  private long lastNanos = System.nanoTime();
  private volatile boolean talking;

  private InstructorProcess(InstructorStation instructor) {
    this.instructor = instructor;
    this.pilot = new Pilot(new Airspace(instructor.terrain()));
    this.flight = new TestFlight(TestFlight.Kind.WANDER, pilot, 1);
    this.lead = LeadClient.at(instructor);
    this.testSpeaker = new TestSpeaker(instructor, org.overlook.network.voice.VoiceAudience.CLASS);
  }

  public static void main(String[] arguments) throws IOException {
    Terrain terrain = BundledTerrain.JACKSBORO_FAULT.load();
    try (InstructorStation instructor =
        arguments.length > 0
            ? InstructorStation.open(terrain, NatsServers.parse(arguments[0]))
            : InstructorStation.open(
                terrain, Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0))) {
      new InstructorProcess(instructor).serveOrders();
    }
  }

  private void serveOrders() throws IOException {
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    ObjectMapper json = new ObjectMapper();
    try (Ticker frames = new Ticker(30, this::fly);
        Ticker voice = new Ticker(50, nanos -> speak())) {
      System.out.println(instructor.link());
      for (String line = orders.readLine(); line != null; line = orders.readLine()) {
        System.out.println(json.writeValueAsString(carryOut(Order.valueOf(line))));
      }
    }
  }

  private synchronized void fly(long frameNanos) {
    flight.advance((frameNanos - lastNanos) / 1e9);
    lastNanos = frameNanos;
    instructor.show(pilot.view(), pilot.takeJump(), frameNanos);
    lead.fly(Optional.of(pilot.view().pose()));
    track.add(frameNanos / 1e6, pilot.view().pose());
  }

  private synchronized List<RecordedTrack.Fix> flown() {
    return List.copyOf(track.fixes());
  }

  private void speak() {
    if (talking) {
      testSpeaker.speak();
    }
  }

  private Meter carryOut(Order order) {
    if (order == Order.EXPLORE) {
      lead.changeRules(
          rules -> rules.in(org.overlook.core.classroom.leading.LeadRules.Mode.EXPLORE));
    } else if (order == Order.TALK || order == Order.HUSH) {
      talking = order == Order.TALK;
    }
    List<RosterEntry> roster = instructor.roster();
    return new Meter(
        System.nanoTime(),
        ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos(),
        instructor.bytesSent(),
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .mapToLong(pool -> pool.getPeakUsage().getUsed())
            .sum(),
        roster.size(),
        (int) roster.stream().filter(it -> it.presence() == RosterEntry.Presence.FOLLOWING).count(),
        order == Order.TRACK ? flown() : List.of());
  }
}
