package org.overlook.web.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Queue;
import org.overlook.web.transport.PageSocket;

/**
 * Finds out whether a page is there, and lets it set its clock. The host sends {@code beat}, the
 * page answers {@code ping}, and the host {@code pong}. The host starts it, because a browser slows
 * the timers of a tab that is hidden but not its answers. The gateway's thread uses it.
 */
final class PageHeartbeat {
  private static final long PERIOD_NANOS = 1_000_000_000;

  /** The page's own time from its ping, and the host's, both in milliseconds. */
  record Pong(double sent, double host) {}

  private record Awaiting(long beat, Runnable task) {}

  private final Queue<Awaiting> awaiting = new ArrayDeque<>();
  private long beats;
  private long beatNanos;
  private boolean due = true;

  /** Runs a task once the page has answered the next beat, which goes at the next tick. */
  void afterNextBeat(Runnable task) {
    awaiting.add(new Awaiting(beats + 1, task));
    due = true;
  }

  void beatIfDue(PageSocket socket, long nowNanos) {
    if (due || nowNanos - beatNanos >= PERIOD_NANOS) {
      due = false;
      beatNanos = nowNanos;
      socket.send(PageMessages.event("beat", ++beats));
    }
  }

  void pinged(JsonNode ping) {
    while (!awaiting.isEmpty() && awaiting.element().beat() <= ping.path("beat").asLong()) {
      awaiting.remove().task().run();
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
