package org.overlook.network.tree;

import java.util.Locale;
import org.overlook.network.wire.Message.Report;

/**
 * A child's verdict on the connection to its parent. After any but {@link #SOUND}, it leaves that
 * parent.
 */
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
