package org.overlook.web.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.overlook.network.rate.RateLimit;
import org.overlook.web.transport.PageSocket;

/**
 * Finds out whether a page is there, and lets it set its clock. The host sends {@code beat}, the
 * page answers {@code ping}, and the host {@code pong}. The host starts it, because a browser slows
 * the timers of a tab that is hidden but not its answers. The gateway's thread uses it.
 */
final class PageHeartbeat {
  /** The page's own time from its ping, and the host's, both in milliseconds. */
  record Pong(double sent, double host) {}

  private final RateLimit beats = RateLimit.perSecond(1, 1);

  void beatIfDue(PageSocket socket, long nowNanos) {
    if (beats.tryTake(nowNanos)) {
      socket.send(PageMessages.event("beat", Map.of()));
    }
  }

  /** Any thread may call it: a pong that waited for the gateway's would set the clock wrong. */
  static void pong(PageSocket socket, JsonNode ping) {
    if (socket.unsentBytes() <= BufferedLink.BACKED_UP_BYTES) {
      Pong pong = new Pong(ping.path("sent").asDouble(), System.nanoTime() / 1e6);
      socket.send(PageMessages.event("pong", pong));
    }
  }
}
