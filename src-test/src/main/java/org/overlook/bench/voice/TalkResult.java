package org.overlook.bench.voice;

import java.util.List;
import org.overlook.network.sim.Link;

/**
 * The delay and the losses of one talk.
 *
 * @param p95Millis from the capture of a frame's first sample until it is given to the speaker
 * @param endP95Millis the same, over the last tenth of the talk
 * @param spoiledPercent frames never played, plus the times that the speaker had no frame to play,
 *     as a share of the frames spoken
 */
public record TalkResult(int frames, double p95Millis, double endP95Millis, double spoiledPercent) {
  public boolean meetsTargets(Link link) {

    return Math.max(p95Millis, endP95Millis) <= mostMillis(link)
        && spoiledPercent < (link == Link.LAN ? 0.5 : 5);
  }

  static double mostMillis(Link link) {
    return link == Link.LAN ? 120 : 250;
  }

  static double p95(List<Double> values) {
    return values.stream().sorted().toList().get((int) Math.ceil(0.95 * values.size()) - 1);
  }
}
