package org.overlook.bench.tree;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.core.world.flight.Airspace;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.network.sim.Link;

/**
 * Measures trees on the simulator and between real processes. The baseline is a student whom the
 * host serves itself. An argument of {@code simulated} or {@code live} runs that half alone.
 */
public final class TreeBench {
  private static final int STUDENTS = 26;
  private static final int STAR = STUDENTS;
  private static final Duration FLIGHT = Duration.ofMinutes(1);
  private static final int LOSSES = 20;
  private static final int LIVE_SECONDS = 30;

  private record Flight(Link link, int fanOut, TreeFlight.Result result) {}

  private record Outage(Link link, boolean killed, long medianMillis, long worstMillis) {}

  private record Live(
      FollowingStats direct, FollowingStats depthFour, long killedMillis, long frozenMillis) {}

  private record Report(List<Flight> flights, List<Outage> outages, List<Live> live) {}

  private TreeBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    if (!List.of(arguments).contains("live")) {
      Airspace airspace = new Airspace(HeadlessProcess.TERRAIN.load());
      for (Link link : Link.values()) {
        for (int fanOut : List.of(STAR, 5, 2, 1)) {
          TreeFlight flight = new TreeFlight(airspace, link, STUDENTS, fanOut, 1);
          report.flights().add(shown(new Flight(link, fanOut, flight.follow(FLIGHT))));
        }
      }
      for (Link link : List.of(Link.LAN, Link.WIFI)) {
        report.outages().add(shown(outage(airspace, link, true)));
        report.outages().add(shown(outage(airspace, link, false)));
      }
    }
    if (!List.of(arguments).contains("simulated")) {
      report.live().add(shown(live()));
    }
    System.out.println(new ObjectMapper().writeValueAsString(report));
  }

  /**
   * The relay is lost at times spread over ten seconds, so that some losses coincide with a stall
   * of the link.
   */
  private static Outage outage(Airspace airspace, Link link, boolean killed) {
    long[] millis =
        IntStream.range(0, LOSSES)
            .mapToLong(
                i ->
                    new TreeFlight(airspace, link, 7, 2, i)
                        .outageMillis(Duration.ofMillis(i * 510L), killed))
            .sorted()
            .toArray();
    return new Outage(link, killed, millis[LOSSES / 2], millis[LOSSES - 1]);
  }

  private static Live live() throws IOException, InterruptedException {
    Path target = Path.of(System.getProperty("overlook.root"), "src-test", "target");
    try (LiveChain chain = new LiveChain(Files.createTempDirectory(target, "tree"))) {
      List<HeadlessProcess> students = chain.grow(4);
      HeadlessProcess last = students.get(3);
      long start = System.currentTimeMillis();
      TimeUnit.SECONDS.sleep(LIVE_SECONDS);
      FollowingStats direct = chain.followingStats(students.get(0), start);
      FollowingStats deep = chain.followingStats(last, start);
      long killed = divergedAfter("KILL", students.get(0), chain, last);
      return new Live(direct, deep, killed, divergedAfter("STOP", students.get(1), chain, last));
    }
  }

  private static long divergedAfter(
      String signal, HeadlessProcess relay, LiveChain chain, HeadlessProcess below)
      throws IOException, InterruptedException {
    long millis = System.currentTimeMillis();
    new ProcessBuilder("sh", "-c", "kill -" + signal + " " + relay.pid()).start().waitFor();
    TimeUnit.SECONDS.sleep(5);
    return chain.divergedUntilMillis(below, millis);
  }

  private static <R> R shown(R row) {
    System.out.println(row);
    return row;
  }
}
