package org.overlook.network.tree;

import java.util.Locale;
import org.overlook.network.wire.Message.Report;

/** What a station finds of the edge to its parent. Any but the first means that it has left. */
enum EdgeHealth {
  SOUND,
  UNREACHABLE,
  DISTANT,
  SILENT,
  LAGGING,
  ALTERED,
  REPLAYED;

  Report on(String ticket) {
    return new Report(ticket, name().toLowerCase(Locale.ROOT));
  }

  boolean isIn(Report report) {
    return on(report.ticket()).equals(report);
  }
}
