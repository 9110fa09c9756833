package org.overlook.bench.following;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.network.sim.Link;

/**
 * Measures following, on the simulator and between real processes. The one argument is how many
 * seconds each real flight lasts. The traces stay in {@code src-test/target}.
 */
public final class FollowingBench {
  private static final Duration SIMULATED = Duration.ofMinutes(30);

  private record Report(
      boolean meetsTargets, List<FollowingComparison> simulated, List<FollowingComparison> live) {}

  private FollowingBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    int seconds = arguments.length == 0 ? 70 : Integer.parseInt(arguments[0]);
    Path target = Path.of(System.getProperty("overlook.root"), "src-test", "target");
    Path folder = Files.createTempDirectory(target, "following");
    Airspace airspace = new Airspace(HeadlessProcess.TERRAIN.load());
    List<FollowingComparison> simulated = new ArrayList<>();
    List<FollowingComparison> live = new ArrayList<>();
    for (TestFlight.Kind kind : TestFlight.Kind.values()) {
      for (Link link : Link.values()) {
        simulated.add(new SimulatedFlight(airspace, kind, link, 30, 1).runFor(SIMULATED));
      }
      live.addAll(LiveFlight.run(kind, seconds, folder));
    }
    print("Simulated", simulated);
    print("Real processes", live);
    boolean met =
        Stream.concat(simulated.stream(), live.stream())
            .allMatch(each -> each.predicted().meetTargets());
    System.out.println(new ObjectMapper().writeValueAsString(new Report(met, simulated, live)));
  }

  private static void print(String title, List<FollowingComparison> rows) {
    System.out.println(title + ": divergence p99, stutter, heading p99; predicted | as it came");
    for (FollowingComparison row : rows) {
      System.out.printf(
          "  %-7s %-7s %s | %s%n",
          row.flight(), row.link(), columns(row.predicted()), columns(row.asItCame()));
    }
  }

  private static String columns(FollowingStats followingStats) {
    return String.format(
        Locale.ROOT,
        "%5.2f frames %5.2f%% %5.2f deg",
        followingStats.divergenceP99(),
        followingStats.stutterPercent(),
        followingStats.headingP99());
  }
}
