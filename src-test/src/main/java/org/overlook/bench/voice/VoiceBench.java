package org.overlook.bench.voice;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.overlook.network.sim.Link;

/**
 * Measures a voice's delay and losses. The one argument is how many seconds each real talk lasts.
 */
public final class VoiceBench {
  private static final Duration SIMULATED = Duration.ofMinutes(11);
  private static final List<Link> LINKS = List.of(Link.LAN, Link.WIFI);

  private record Report(
      boolean meetsTargets, List<SimulatedTalk.Result> simulated, List<LiveTalk.Result> live) {}

  private VoiceBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Duration length =
        Duration.ofSeconds(arguments.length == 0 ? 60 : Integer.parseInt(arguments[0]));
    List<SimulatedTalk.Result> simulated = new ArrayList<>();
    List<LiveTalk.Result> live = new ArrayList<>();
    boolean met = true;
    System.out.println(
        "Delay p95, the same in the last tenth, dropped plus concealed; Overlook | plain queue");
    for (Link link : LINKS) {
      for (SimulatedTalk.Speaker speaker : SimulatedTalk.Speaker.values()) {
        for (int drift : List.of(200, -200)) {
          SimulatedTalk.Result run = new SimulatedTalk(link, 1).run(speaker, drift, SIMULATED);
          simulated.add(run);
          met &= run.overlook().meetsTargets(link);
          System.out.printf(
              "  simulated %-4s %-10s %+d ppm %s | %s%n",
              link, speaker, drift, columns(run.overlook()), columns(run.baseline()));
        }
      }
    }
    for (Link link : LINKS) {
      LiveTalk.Result run = LiveTalk.run(link, length);
      live.add(run);
      met &=
          run.overlook().meetsTargets(link) && run.soundP95Millis() <= TalkResult.mostMillis(link);
      System.out.printf(
          Locale.ROOT,
          "  live      %-24s %s | %s; sound %.0f ms, %.1f kbit/s%n",
          link,
          columns(run.overlook()),
          columns(run.baseline()),
          run.soundP95Millis(),
          run.kilobitsASecond());
    }
    System.out.println(new ObjectMapper().writeValueAsString(new Report(met, simulated, live)));
  }

  private static String columns(TalkResult talkResult) {
    return String.format(
        Locale.ROOT,
        "%4.0f ms %4.0f ms %5.2f%%",
        talkResult.p95Millis(),
        talkResult.endP95Millis(),
        talkResult.spoiledPercent());
  }
}
