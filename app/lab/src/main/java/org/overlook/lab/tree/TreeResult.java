package org.overlook.lab.tree;

import java.util.List;

/**
 * What one run measured. The records' components are keys of the JSON and CSV, and never change.
 */
public record TreeResult(Summary summary, List<Station> stations) {
  /** A whole tree. docs/results/voodie.md defines each measure. */
  public record Summary(
      int stations,
      int fanOut,
      int depth,
      TestObject object,
      double latencyMillis,
      int updatesSent,
      int busiestStationMessages,
      int busiestStationAllMessages,
      double seenLagMillis,
      int updatesFastPhase,
      int updatesSlowPhase,
      int updatesRestPhase,
      int servedByMaster,
      String link) {}

  /** One station. They are numbered by depth, from the master's at 0. */
  public record Station(
      int stations,
      int fanOut,
      TestObject object,
      int station,
      int depth,
      double latencyMillis,
      double seenLagMillis,
      int updatesIn,
      int updatesOut,
      int allMessages) {}
}
